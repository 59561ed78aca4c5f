import { resolve } from 'node:path';
import { root } from '../../../wasm/toolchain/run.js';

/** The built site under test. */
export const site = resolve(root, process.env.MAKE10_SITE ?? 'dist/site');
