import type { Plugin } from 'vite';
import { loneScript } from './lone-script.ts';
import { firstWords } from './site-files.ts';

/** Builds `words/early.ts`, once the words' files have their names. */
export function earlyWords(): Plugin {
  return {
    name: 'early-words',
    async generateBundle(_, bundle) {
      const { target } = this.environment.config.build;
      const source = await loneScript('words/early.ts', firstWords(bundle), target);
      this.emitFile({ type: 'asset', name: 'early.js', source });
    },
  };
}
