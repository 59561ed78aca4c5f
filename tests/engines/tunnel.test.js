// With no service worker, as in an app's built-in browser, only the page can mend a failed download.

import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { site } from '../browser/support/site.js';
import { inEachEngine, shows } from './player.js';

// WebDriver cannot run a script before the page's, so a copy of the site starts with this one.
const folder = mkdtempSync(join(tmpdir(), 'make10-'));
after(() => rmSync(folder, { recursive: true }));
cpSync(site, folder, { recursive: true });
const main = readdirSync(join(folder, 'assets')).find((name) => /^index-.*\.js$/.test(name));
const script = join(folder, 'assets', main);
writeFileSync(script, `delete Navigator.prototype.serviceWorker;${readFileSync(script)}`);

/** The signal goes for three seconds when a file that matches is first asked for. */
function tunnelAt(host, pattern) {
  const { send } = host;
  host.folder = folder;
  host.send = (response, body, path) => {
    if (!pattern.test(path)) return send(response, body);
    Object.assign(host, { send, reachable: false });
    response.destroy();
    setTimeout(() => Object.assign(host, { reachable: true }), 3000);
  };
}

inEachEngine('Daily opens after a tunnel', async (browser, host) => {
  tunnelAt(host, /DailyView/);
  await browser.goto(`${host.url}?view=daily`);
  await browser.text('#view button');
});

inEachEngine('the words arrive after a tunnel', async (browser, host) => {
  tunnelAt(host, /\/en-/);
  await browser.goto(`${host.url}?n=1158`);
  await shows(browser, '[role=status]', /Yes, 1 way/);
});
