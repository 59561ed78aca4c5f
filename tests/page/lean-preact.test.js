import { expect, test } from 'vitest';
import { leanPreact } from '../../web/plugins/lean-preact.ts';

const context = {
  error(message) {
    throw new Error(message);
  },
};
const transform = (code, id) => leanPreact().transform.call(context, code, id);

test('only Preact’s reads of what the page lacks are taken out', () => {
  const code = 'c.componentDidMount&&c.shouldComponentUpdate(a.b.then),c.componentDidCatch=f';
  expect(transform(code, '/node_modules/preact/dist/preact.mjs')).toBe(
    '(void 0)&&c.shouldComponentUpdate(a.b.then),c.componentDidCatch=f',
  );
  expect(transform('load.then(draw)', '/web/src/main.tsx')).toBeUndefined();
});

test.each(['createContext', 'componentDidMount'])('a page that uses %s fails to build', (name) => {
  expect(() => transform(`${name}()`, '/web/src/App.tsx')).toThrow(name);
});
