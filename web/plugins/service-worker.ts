import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { loneScript } from './lone-script.ts';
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
      const { target } = this.environment.config.build;
      const script = await loneScript('offline/worker/sw.ts', Object.fromEntries(files), target);
      writeFileSync(join(outDir, 'sw.js'), script);
    },
  };
}
