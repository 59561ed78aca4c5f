import { defineConfig } from 'vite';
import { games } from './plugins/games.ts';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  plugins: [games()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/site',
    emptyOutDir: true,
    target: ['safari16.4', 'chrome111', 'firefox114'],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
  },
});
