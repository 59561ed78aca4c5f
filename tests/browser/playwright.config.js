import { defineConfig } from '@playwright/test';

const port = process.env.MAKE10_PORT ?? '4310';
const site = process.env.MAKE10_SITE ?? 'dist/site';

export default defineConfig({
  outputDir: `../../build/playwright-${port}`,
  forbidOnly: true,
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}/`,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    launchOptions: { executablePath: '/usr/bin/chromium' },
  },
  webServer: {
    command: `npx vite preview web --outDir "$(realpath ${site})" --port ${port} --strictPort`,
    cwd: '../..',
    port: Number(port),
  },
});
