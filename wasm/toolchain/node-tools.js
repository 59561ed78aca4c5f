import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root, run, stop } from './run.js';

/** @param {string} version */
const isAtLeast = (version) =>
  process.versions.node.localeCompare(version, 'en', { numeric: true }) >= 0;

/** Every command starts here: it checks the machine, and installs any missing npm packages. */
export function installNodeTools() {
  if (process.platform === 'win32') {
    stop(
      'make10 does not build on Windows. Use WSL: https://learn.microsoft.com/windows/wsl/install',
    );
  }
  // Vite's range.
  if (!(isAtLeast('22.12') || (isAtLeast('20.19') && !isAtLeast('21')))) {
    const have = `this is ${process.versions.node}`;
    stop(`make10 needs Node 20.19, or 22.12 or later; ${have}. Get one from https://nodejs.org.`);
  }
  if (spawnSync('npm', ['ls', '--include=dev'], { cwd: root }).status === 0) return;
  // With scripts on, `prepare` would start a second build inside this one.
  run('npm', ['ci', '--include=dev', '--ignore-scripts']);
}

/**
 * Runs a program from node_modules.
 * @param {string} program
 * @param {string[]} args
 */
export function nodeTool(program, args) {
  run(join(root, 'node_modules/.bin', program), args);
}
