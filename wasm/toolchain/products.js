import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './cmake.js';
import { nodeTool } from './node-tools.js';
import { root } from './run.js';

/** Writes the npm package to dist/: the compiled core, and the typed entry around it. */
export function buildPackage() {
  compile('wasm', 'make10_wasm');
  for (const file of ['engine.js', 'engine.wasm', 'engine.d.ts']) {
    cpSync(join(root, 'build/wasm/wasm', file), join(root, 'dist', file));
  }
  nodeTool('tsc', ['--project', 'wasm']);
}

/** Writes the page to dist/site/, from the package in dist/. */
export function buildSite() {
  nodeTool('vite', ['build', 'web']);
}
