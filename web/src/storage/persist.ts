import { readSetting, saveSetting } from './settings.ts';

/** Asks the browser not to clear the site's storage. Only once, since Firefox prompts each time. */
export function askToPersist() {
  if (readSetting('askedToPersist')) return;
  saveSetting('askedToPersist', true);
  navigator.storage?.persist?.();
}
