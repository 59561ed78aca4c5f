import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { root } from '../../wasm/toolchain/run.js';

const scratch = mkdtempSync(join(tmpdir(), 'make10-'));
after(() => rmSync(scratch, { recursive: true }));

const runIn = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function fromTarball() {
  const pack = ['pack', '--ignore-scripts', '--json', '--pack-destination', scratch];
  const [{ filename }] = JSON.parse(runIn(root, 'npm', ...pack));
  // With scripts off, nothing can be compiled.
  return ['--ignore-scripts', join(scratch, filename)];
}

/** Commits the working tree elsewhere, so that uncommitted changes are tested too. */
function fromGit() {
  const repository = join(scratch, 'repository');
  const files = runIn(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter((it) => it && existsSync(join(root, it)))) {
    cpSync(join(root, file), join(repository, file));
  }
  const git = (...args) => runIn(repository, 'git', ...args);
  git('init');
  git('add', '.');
  git('-c', 'user.name=test', '-c', 'user.email=', 'commit', '--no-gpg-sign', '--message=Copy');
  return [`git+file://${repository}`];
}

const program = `
import { load, type Verdict } from 'make10';
const solver = await load();
const puzzle = { numbers: solver.read('D1158').numbers, target: 10 };
const { ideas, verdict } = solver.solve(puzzle);
console.log(verdict satisfies Verdict, ideas[0].text);
// @ts-expect-error Compiles only if the types are real, and not \`any\`.
export const misuse = () => solver.solve('1158');
`;

for (const [name, source] of Object.entries({ tarball: fromTarball, git: fromGit })) {
  describe(`installed from ${name}`, () => {
    const project = join(scratch, name);

    before(() => {
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      runIn(project, 'npm', 'install', '--prefer-offline', ...source());
    });

    test('a strict TypeScript program compiles and solves', () => {
      writeFileSync(join(project, 'main.ts'), program);
      const tsc = join(root, 'node_modules/.bin/tsc');
      runIn(project, tsc, '--strict', '--module', 'nodenext', 'main.ts');
      assert.equal(runIn(project, process.execPath, 'main.js'), 'solved 8 ÷ (1 − 1 ÷ 5)\n');
    });

    test('npx make10 serves the page and its wasm', async (t) => {
      const args = ['--no', '--', 'make10', '--port', '0'];
      const stdio = ['ignore', 'pipe', 'inherit'];
      const server = spawn('npx', args, { cwd: project, detached: true, stdio });
      t.after(() => process.kill(-server.pid));
      const [url] = String(await once(server.stdout, 'data')).match(/http\S+/);

      const page = await (await fetch(`${url}?n=1158`)).text();
      assert.match(page, /Carriage number/);
      const wasm = fetch(new URL(page.match(/assets\/[\w-]+\.wasm/)[0], url));
      assert.ok(WebAssembly.Module.exports(await WebAssembly.compileStreaming(wasm)).length > 0);
      assert.equal((await fetch(`${url}package.json`)).status, 404);
    });

    test('npx make10 explains a flag that it does not know', () => {
      assert.throws(() => runIn(project, 'npx', '--no', '--', 'make10', '--prot'), {
        status: 1,
        stderr: /Unknown option '--prot'.*Usage: make10/s,
      });
    });
  });
}
