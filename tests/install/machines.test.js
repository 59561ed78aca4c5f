// The build's first steps on machines unlike this one, whose programs are played by scripts.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const build = join(import.meta.dirname, '../../wasm/build.js');

/** Says which Emscripten was started, and ends the build there. */
const emcmake = (name) => `echo "Started ${name} Emscripten"; exit 1`;

const installs = `while [ "$1" != --prefix ]; do shift; done
/bin/mkdir -p "$2/bin"; /bin/cp "$HOME/conda/emcmake" "$2/bin"`;

/** Runs the build where `programs`, by their paths in a new home folder, are all that there is. */
function buildOn(
  t,
  { programs = {}, mambaExe, node = process.versions.node, system = 'linux-x64' },
) {
  const home = mkdtempSync(join(tmpdir(), 'make10-'));
  t.after(() => rmSync(home, { recursive: true }));
  const all = { 'bin/npm': 'exit 0', 'conda/emcmake': emcmake('the pinned'), ...programs };
  for (const [path, script] of Object.entries(all)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  const [platform, arch] = system.split('-');
  const pose = [
    `Object.defineProperty(process.versions, 'node', { value: '${node}' })`,
    `Object.defineProperty(process, 'platform', { value: '${platform}' })`,
    `Object.defineProperty(process, 'arch', { value: '${arch}' })`,
  ].join(';');
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${pose}`, build],
    { env: { HOME: home, PATH: join(home, 'bin'), MAMBA_EXE: mambaExe && join(home, mambaExe) } },
  );
  assert.equal(status, 1);
  return `${stdout}${stderr}`;
}

test('micromamba is found on the PATH, or by MAMBA_EXE alone', (t) => {
  for (const machine of [
    { programs: { 'bin/micromamba': installs }, mambaExe: 'moved/micromamba' },
    { programs: { 'local/micromamba': installs }, mambaExe: 'local/micromamba' },
  ]) {
    assert.match(buildOn(t, machine), /Started the pinned Emscripten/);
  }
});

test('where conda-forge cannot be reached, the machine’s own is used', (t) => {
  const programs = { 'bin/micromamba': 'exit 1', 'bin/emcmake': emcmake('its own') };
  assert.match(buildOn(t, { programs }), /conda-forge did not supply.*Started its own Emscripten/s);
});

test('with no Emscripten to be had, the build says how to get one', (t) => {
  const programs = { 'bin/micromamba': 'exit 1' };
  assert.match(
    buildOn(t, { programs }),
    /conda-forge did not supply.*Check the connection.*emscripten\.org/,
  );
  assert.match(buildOn(t, {}), /Install micromamba.*emscripten\.org/);
});

test('on Linux arm64, the build says that conda-forge has no Emscripten', (t) => {
  const system = 'linux-arm64';
  for (const programs of [{}, { 'bin/micromamba': installs }]) {
    const said = buildOn(t, { system, programs });
    assert.match(
      said,
      /^conda-forge has no Emscripten for linux-arm64\. Put CMake.*emscripten\.org/,
    );
    assert.doesNotMatch(said, /connection|micromamba/);
  }
  const programs = { 'bin/emcmake': emcmake('its own') };
  assert.match(buildOn(t, { system, programs }), /has no Emscripten.*Started its own Emscripten/s);
});

test('on Windows, the build says to use WSL', (t) => {
  // There npm is a batch file, which cannot be started as a program.
  const said = buildOn(t, { system: 'win32-x64', programs: { 'bin/npm': 'exit 1' } });
  assert.match(said, /^make10 does not build on Windows\. Use WSL: \S+\n$/);
});

test('a Node that Vite cannot run on is refused at once', (t) => {
  const refused = (node) => /needs Node 20\.19/.test(buildOn(t, { node }));
  const unfit = ['18.20.8', '20.9.0', '20.18.3', '21.7.3', '22.0.0', '22.11.0'];
  assert.deepEqual([...unfit, '20.19.0', '22.12.0', '23.0.0', '24.1.0'].filter(refused), unfit);
});
