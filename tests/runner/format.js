// `npm run format`: rewrites every source file in the project's style.
import { checker } from '../../wasm/toolchain/native-tools.js';
import { installNodeTools, nodeTool } from '../../wasm/toolchain/node-tools.js';
import { cppSources } from './sources.js';

installNodeTools();
checker('clang-format', ['-i', ...cppSources()]);
nodeTool('biome', ['check', '--write']);
