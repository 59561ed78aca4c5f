import type { Plugin } from 'vite';

/** What Preact looks for on class components, on contexts and in its options. */
const LOOKED_FOR = [
  'component(?:Will|Did)\\w+',
  'getDerivedStateFrom\\w+',
  'getSnapshotBeforeUpdate',
  'getChildContext',
  'contextType',
  'debounceRendering',
].join('|');

/** A read of one of those, or of the `then` by which it knows a component that suspends. */
const READ = new RegExp(`(?<![\\w$.])[\\w$]+\\.(${LOOKED_FOR}|then)\\b(?!\\s*=[^=])`, 'g');
const USE = new RegExp(`\\b(${LOOKED_FOR}|createContext|useErrorBoundary|preact/compat)\\b`);

/**
 * The page has only function components and plain hooks, and the build fails if that changes. So the
 * minifier is told what Preact will never find, and drops the code for it.
 */
export const leanPreact = (): Plugin => ({
  name: 'lean-preact',
  apply: 'build',
  transform(code, id) {
    if (id.includes('/node_modules/preact/')) return code.replace(READ, '(void 0)');
    const [used] = code.match(USE) ?? [];
    if (used) this.error(`The site's Preact is built without ${used}: see lean-preact.ts.`);
  },
});
