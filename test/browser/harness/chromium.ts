import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const INSTALL = ['playwright-core', 'install', '--no-shell', 'chromium'];

function usualPlaces(): string[] {
  const { PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '', 'PROGRAMFILES(X86)': programFiles32 = '' } = process.env;
  const under = (folders: string[], files: string[]) => files.flatMap((file) => folders.map((at) => join(at, file)));
  switch (process.platform) {
    case 'darwin':
      return under(
        ['/Applications', join(homedir(), 'Applications')],
        ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
      );
    case 'win32':
      return under(
        [PROGRAMFILES, programFiles32, LOCALAPPDATA],
        [
          'Google/Chrome/Application/chrome.exe',
          'Chromium/Application/chrome.exe',
          'Microsoft/Edge/Application/msedge.exe',
        ],
      );
    default:
      return under(PATH.split(delimiter), ['google-chrome-stable', 'google-chrome', 'chromium', 'chromium-browser']);
  }
}

function installed(): string | undefined {
  return [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

/** The system's package where this user may install one, since it brings the libraries that Chromium needs. */
function install(): void {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    spawnSync('apt-get', ['update'], options);
    spawnSync('apt-get', ['install', '--yes', '--no-install-recommends', 'chromium', 'iproute2'], options);
  }
  if (!installed()) spawnSync('npx', INSTALL, { ...options, shell: process.platform === 'win32' });
}

/** `CHROME_PATH`, else the Chrome or Chromium on this machine, else one that it installs. */
export function chromiumPath(): string {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, and there is no such file.`);
  if (chosen) return chosen;
  if (!installed()) install();
  const path = installed();
  if (path) return path;
  throw new Error(
    'The browser tests need Chrome or Chromium, and none could be installed. ' +
      `Run "sudo apt-get install chromium" or "npx ${INSTALL.join(' ')}", or set CHROME_PATH.`,
  );
}
