import type { Plugin } from 'vite';

const id = 'virtual:games';
const resolvedId = `\0${id}`;

/** Asks the core for its games at build time, so the page has them before the wasm arrives. */
export function games(): Plugin {
  return {
    name: 'games',
    resolveId: (source) => (source === id ? resolvedId : null),
    async load(source) {
      if (source !== resolvedId) return null;
      const { load } = await import('make10');
      return `export default ${JSON.stringify((await load()).games())};`;
    },
  };
}
