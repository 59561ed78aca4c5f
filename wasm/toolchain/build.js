// `npm run build`: the package in dist/, then the page in dist/site/.
import { parseArgs } from 'node:util';
import { installNodeTools } from './node-tools.js';
import { buildPackage, buildSite } from './products.js';

const { values } = parseArgs({ options: { 'package-only': { type: 'boolean' } } });

installNodeTools();
buildPackage();
if (!values['package-only']) buildSite();
