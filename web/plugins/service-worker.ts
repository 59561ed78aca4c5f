import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { isHomeScreenIcon, siteFiles } from './site-files.ts';

const integrity = (content: Buffer) =>
  `sha256-${createHash('sha256').update(content).digest('base64')}`;

/** Builds sw.js once the rest of the site is written, with the list of what it must keep. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir: outDir = '' }) {
      const files = siteFiles(outDir)
        .filter(([path]) => path !== 'index.html' && !isHomeScreenIcon(path))
        .map(([path, content]) => [path, integrity(content)]);
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: {
          FILES: JSON.stringify(files),
          PAGE: JSON.stringify(readFileSync(join(outDir, 'index.html'), 'utf8')),
        },
        build: {
          outDir,
          emptyOutDir: false,
          target: this.environment.config.build.target,
          rolldownOptions: {
            input: join(import.meta.dirname, '../src/offline/worker/sw.ts'),
            output: { format: 'iife', entryFileNames: 'sw.js' },
          },
        },
      });
    },
  };
}
