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
  // Only to end a test that hangs: a busy machine must not fail one.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    launchOptions: { executablePath: systemChromium() },
  },
  webServer: {
    command: `node web/serve.js --site "${site}" --port ${port}`,
    cwd: '../..',
    port,
  },
});
