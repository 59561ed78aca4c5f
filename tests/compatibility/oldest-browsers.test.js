import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { site } from '../browser/support/site.js';
import { tooNewInScript } from './scripts.js';
import { tooNewInStyles } from './styles.js';

/** Features that the page does without, and how. */
const OPTIONAL = {
  '.moveBefore()': 'Preact looks for it first.',
  '.createObjectURL()':
    'URL has had it for years. The check also finds a newer method of that name.',
  'navigator.share': 'Without it, the text is copied.',
  'navigator.wakeLock': 'The screen dims as usual.',
  'forced-color-adjust': 'Safari has no forced colours to undo.',
  '@page': 'Safari prints with its own margins.',
  'field-sizing': 'The message to copy keeps its usual height, and scrolls.',
  'word-break: auto-phrase': 'Japanese breaks between characters, as usual.',
  'text-wrap': 'Lines break as usual.',
};

const isOptional = (name) => name in OPTIONAL || name.split(': ')[0] in OPTIONAL;

const checks = { '.css': tooNewInStyles, '.js': tooNewInScript };
const files = readdirSync(site, { recursive: true }).filter((path) => checks[extname(path)]);

test('the site has styles and scripts to check', () => {
  assert.deepEqual(new Set(files.map(extname)), new Set(Object.keys(checks)));
});

for (const path of files) {
  test(`${path} uses nothing that the oldest browsers lack`, () => {
    const found = checks[extname(path)](readFileSync(join(site, path), 'utf8'));
    const needed = Object.entries(found).filter(([name]) => !isOptional(name));
    assert.deepEqual(Object.fromEntries(needed), {});
  });
}

test('the check finds styles that are too new, and names who lacks them', () => {
  assert.deepEqual(tooNewInStyles('form:has(input:user-valid) { color: red }'), {
    ':has': ['firefox 114'],
    ':user-valid': ['safari 16.4', 'chrome 111'],
  });
  const css = `@starting-style { a { interpolate-size: inherit; color: light-dark(red, blue) } }
    a { grid-template-rows: subgrid; height: 1lh; width: 1dvw; user-select: none; & b { top: 0 } }
    b { -webkit-user-select: none; user-select: none }`;
  assert.deepEqual(Object.keys(tooNewInStyles(css)), [
    '@starting-style',
    'interpolate-size',
    'light-dark()',
    'grid-template-rows: subgrid',
    'lh',
    'user-select',
    'nesting',
  ]);
  assert.deepEqual(tooNewInStyles('b { -webkit-user-select: none; user-select: none }'), {});
});

test('the check finds classes, methods, selectors and styles in a script', () => {
  const code = `Object.groupBy(a.toSorted(), b.at(0)); new Intl.Segmenter(); requestIdleCallback(f);
    e.matches(':user-valid'); sheet.replaceSync('a:has(b){color:red}');
    const own = { union() {} }; own.union(); URL.createObjectURL(blob);`;
  assert.deepEqual(Object.keys(tooNewInScript(code)).sort(), [
    '.toSorted()',
    ':has',
    ':user-valid',
    'Intl.Segmenter',
    'Object.groupBy',
    'requestIdleCallback',
  ]);
});
