import { resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { systemChromium } from '../runner/chromium.js';
import { site } from './support/site.js';

const port = Number(process.env.MAKE10_PORT ?? 4310);

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: resolve(import.meta.dirname, `../../build/playwright-${port}`),
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    launchOptions: { executablePath: systemChromium() },
  },
  webServer: {
    command: `npx vite preview web --outDir "${site}" --port ${port} --strictPort`,
    cwd: '../..',
    port,
  },
});
