import { defineConfig } from 'vite';
import { oldestBrowsers } from './oldest-browsers.js';
import { earlyWords } from './plugins/early-words.ts';
import { games } from './plugins/games.ts';
import { head } from './plugins/head.ts';
import { notices } from './plugins/notices.ts';
import { serviceWorker } from './plugins/service-worker.ts';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  plugins: [games(), notices(), earlyWords(), head(), serviceWorker()],
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    // WebKit never asks again for a module whose preload failed, even after a reload (bug 270357).
    modulePreload: false,
    target: Object.entries(oldestBrowsers).map((browser) => browser.join('')),
  },
});
