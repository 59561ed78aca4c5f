#!/usr/bin/env node
// `npx make10` and `npm start`: serves the built page.
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const usage = `Usage: make10 [--host] [--port <number>] [--site <folder>]
  --host  Let phones on the same network open the page too.
  --port  The port to listen on (default 8010; 0 takes any free one).
  --site  Another build of the page to serve.`;

/** @param {unknown} error */
function refuse(error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${usage}`);
  process.exit(1);
}

const networkAddresses = () =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);

function serve() {
  const { values } = parseArgs({
    options: {
      host: { type: 'boolean' },
      port: { type: 'string', default: '8010' },
      site: { type: 'string', default: join(import.meta.dirname, '../dist/site') },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(usage);

  // `dev` reads each file when it is asked for, so a rebuild needs no restart.
  const files = sirv(values.site, { dev: true, etag: true });
  const server = createServer(files).on('error', refuse);
  server.listen(Number(values.port), values.host ? '0.0.0.0' : '127.0.0.1', () => {
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`make10 is at http://localhost:${port}/`);
    for (const address of values.host ? networkAddresses() : []) {
      console.log(`On a phone on this network: http://${address}:${port}/`);
    }
  });
}

try {
  serve();
} catch (error) {
  refuse(error);
}
