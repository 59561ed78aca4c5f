import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';
import { isHomeScreenIcon, siteFiles } from './site-files.ts';

/** Prints the gzipped size of all that a first visit downloads, and fails past `most` bytes. */
export function sizeBudget(most: number): Plugin {
  return {
    name: 'size-budget',
    writeBundle: {
      sequential: true,
      order: 'post',
      handler({ dir = '' }) {
        const { logger } = this.environment;
        const print = (size: number, name: string) =>
          logger.info(`${size.toLocaleString('en').padStart(9)}  ${name}`);

        logger.info('\nA first visit, in gzipped bytes:');
        let total = 0;
        for (const [path, content] of siteFiles(dir)) {
          if (isHomeScreenIcon(path)) continue;
          const size = gzipSync(content).length;
          print(size, path);
          total += size;
        }
        print(total, `in all, of ${most.toLocaleString('en')} allowed\n`);
        if (total > most) this.error(`The site is ${total - most} bytes over its budget.`);
      },
    },
  };
}
