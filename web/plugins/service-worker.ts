import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { isHomeScreenIcon, siteFiles } from './site-files.ts';

const fingerprint = (content: Buffer) =>
  createHash('sha256').update(content).digest().readUInt32BE();

/** Builds sw.js once the rest of the site is written, with the list of what it must keep. */
export function serviceWorker(): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir: outDir = '' }) {
      const files = siteFiles(outDir)
        .filter(([path]) => !isHomeScreenIcon(path))
        .map(([path, content]) => [path === 'index.html' ? './' : path, fingerprint(content)]);
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: { FILES: JSON.stringify(Object.fromEntries(files)) },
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
