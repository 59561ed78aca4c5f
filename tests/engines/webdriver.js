import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

/** Only to end a test that hangs: a busy machine must not fail one. */
const PATIENCE_MS = 60_000;

/** Tries `attempt` until it stops throwing, and gives up with its last error. */
export async function eventually(attempt, deadline = Date.now() + PATIENCE_MS) {
  try {
    return await attempt();
  } catch (error) {
    if (Date.now() > deadline) throw error;
    await pause(100);
    return eventually(attempt, deadline);
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * Opens a browser through its WebDriver server, until the test ends. Playwright drives only its
 * own patched Firefox and WebKit; this drives the ones that people have.
 */
export async function openBrowser(test, { driver, capabilities }) {
  const port = await freePort();
  const [program, ...args] = driver;
  const server = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: 'ignore' });
  let session;
  test.after(async () => {
    if (session) await send('DELETE', session).catch(() => {});
    process.kill(-server.pid);
  });

  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}/${path}`;
    const headers = { 'Content-Type': 'application/json' };
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(url, { method, headers, signal, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await eventually(() => send('GET', 'status'));
  const opened = await send('POST', 'session', { capabilities: { alwaysMatch: capabilities } });
  session = `session/${opened.sessionId}`;

  async function element(value, using = 'css selector') {
    const found = await eventually(() => send('POST', `${session}/element`, { using, value }));
    return `${session}/element/${Object.values(found)[0]}`;
  }

  return {
    version: opened.capabilities.browserVersion,
    goto: (url) => send('POST', `${session}/url`, { url }),
    type: async (selector, text) => send('POST', `${await element(selector)}/value`, { text }),
    click: async (selector) => send('POST', `${await element(selector)}/click`, {}),
    press: async (name) =>
      send('POST', `${await element(`//button[.="${name}"]`, 'xpath')}/click`, {}),
    /** Runs a function in the page. */
    evaluate: (code, ...args) =>
      send('POST', `${session}/execute/sync`, { script: `return (${code})(...arguments)`, args }),
    text: async (selector) => send('GET', `${await element(selector)}/property/textContent`),
  };
}
