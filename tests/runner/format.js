// `npm run format`: rewrites every source file in the project's style.
import { nativeTool } from '../../wasm/toolchain/native-tools.js';
import { installNodeTools, nodeTool } from '../../wasm/toolchain/node-tools.js';
import { cppSources } from './sources.js';

installNodeTools();
nativeTool('clang-format', ['-i', ...cppSources()]);
nodeTool('biome', ['check', '--write']);
