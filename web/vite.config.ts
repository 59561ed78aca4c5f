import { defineConfig } from 'vite';
import { oldestBrowsers } from './oldest-browsers.js';
import { earlyWords } from './plugins/early-words.ts';
import { games } from './plugins/games.ts';
import { head } from './plugins/head.ts';
import { leanWorker } from './plugins/lean-worker.ts';
import { notices } from './plugins/notices.ts';
import { parts } from './plugins/parts.ts';
import { serviceWorker } from './plugins/service-worker.ts';
import { sizeBudget } from './plugins/size-budget.ts';
import { wordNames } from './plugins/word-names.ts';
import { wordTables } from './plugins/word-tables.ts';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  plugins: [
    games(),
    parts(),
    wordNames(),
    wordTables(),
    notices(),
    earlyWords(),
    head(),
    serviceWorker(),
    sizeBudget({ first: 85_000, whole: 130_000 }),
  ],
  // Children as arguments make a smaller script than children as a property.
  oxc: {
    jsx: { runtime: 'classic', pragma: 'preact.h', pragmaFrag: 'preact.Fragment' },
    jsxInject: "import * as preact from 'preact'",
  },
  worker: { format: 'es', plugins: () => [leanWorker()] },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: Object.entries(oldestBrowsers).map((browser) => browser.join('')),
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
