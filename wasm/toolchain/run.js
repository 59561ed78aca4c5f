import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The top of the checkout. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Ends the command with one sentence.
 * @param {string} sentence
 * @returns {never}
 */
export function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/**
 * The path of the first of these programs that is on the PATH.
 * @param {string[]} programs
 */
export function find(...programs) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Runs a program at the top of the checkout, and ends the command if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {string} What it printed, if `options` asks for a pipe.
 */
export function run(program, args, options) {
  const { error, status, stdout } = spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    ...options,
  });
  if (error) stop(`Could not start ${program}: install it and put it on the PATH.`);
  if (status !== 0) stop(`Failed: ${program} ${args.join(' ')}`);
  return String(stdout ?? '');
}
