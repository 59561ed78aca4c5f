import type { Game, OperatorRow } from 'make10';
import type { Plugin } from 'vite';

const tables = ['games', 'operators'] as const;

/** The page needs a game's pool only for its picker, and digits have none. */
const forThePage = (row: Game | OperatorRow) =>
  'entry' in row && row.entry === 'digits' ? { ...row, pool: [] } : row;

/**
 * Serves `virtual:games` and `virtual:operators`. The core gives their rows at build time, so the
 * page has them before the wasm arrives.
 */
export function games(): Plugin {
  return {
    name: 'games',
    resolveId: (source) => (tables.some((it) => source === `virtual:${it}`) ? `\0${source}` : null),
    async load(source) {
      const table = tables.find((it) => source === `\0virtual:${it}`);
      if (!table) return null;
      const { load } = await import('make10');
      return `export default ${JSON.stringify((await load())[table]().map(forThePage))};`;
    },
  };
}
