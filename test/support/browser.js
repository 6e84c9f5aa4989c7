import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

function findProgram(variable, names) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`No ${names[0]} on PATH. Install it, or set ${variable} to its path.`);
  return path;
}

/** The system's own Chromium, since playwright-core brings none. */
export function launchChromium() {
  return chromium.launch({ executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']) });
}

/** The system's own Firefox, which saves downloads in `folder`. Playwright can't drive the extended-support release. */
export async function launchFirefox(folder) {
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': folder },
    timeout: 120_000,
  });
}
