import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';
import { firstWords, isEarlyScript, isHomeScreenIcon, isSolver, siteFiles } from './site-files.ts';

/** For each language, the files that the first verdict waits for. */
export function firstFiles(bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const shared = [
    'index.html',
    ...Object.keys(bundle).filter(
      (path) => isSolver(path) || isEarlyScript(path) || path.endsWith('.css'),
    ),
    ...chunks.filter((chunk) => chunk.isEntry).map((chunk) => chunk.fileName),
  ];
  return Object.fromEntries(
    Object.entries(firstWords(bundle)).map(([language, file]) => [language, [...shared, file]]),
  );
}

/**
 * Prints each file's gzipped size and the two totals that `most` limits: what the first verdict
 * waits for in the heaviest language, and the whole site.
 */
export function sizeBudget(most: { first: number; whole: number }): Plugin {
  return {
    name: 'size-budget',
    writeBundle: {
      sequential: true,
      order: 'post',
      handler({ dir = '' }, bundle) {
        const sizes = new Map(
          siteFiles(dir)
            .filter(([path]) => !isHomeScreenIcon(path))
            .map(([path, content]) => [path, gzipSync(content).length]),
        );
        const weigh = (paths: string[]) =>
          paths.reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0);
        const [first] = Object.values(firstFiles(bundle)).sort((a, b) => weigh(b) - weigh(a));
        if (!first) this.error('No part of the page holds the first words of a language.');

        const { logger } = this.environment;
        const print = (size: number, name: string) =>
          logger.info(`${size.toLocaleString('en').padStart(9)} ${name}`);
        logger.info('\nGzipped bytes; the first verdict waits for those with a *:');
        for (const [path, size] of sizes)
          print(size, `${first.includes(path) ? '*' : ' '} ${path}`);

        for (const [name, size, limit] of [
          ['before the first verdict', weigh(first), most.first],
          ['in the whole site', weigh([...sizes.keys()]), most.whole],
        ] as const) {
          print(size, `  ${name}, of ${limit.toLocaleString('en')} allowed`);
          if (size > limit) this.error(`There are ${size - limit} bytes too many ${name}.`);
        }
      },
    },
  };
}
