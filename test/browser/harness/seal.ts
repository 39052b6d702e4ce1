/**
 * Runs a Node program (the arguments) where no packet can leave the machine: on Linux, in a network namespace of its
 * own. Elsewhere, and where namespaces are forbidden, it runs as it is.
 */
import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { chromiumPath } from './chromium.ts';

const ADDRESS = '10.83.14.2';

// With loopback alone Chromium finds no ICE candidate, so the namespace gets a cable that leads nowhere.
const NETWORK = [
  'ip link set lo up',
  'ip link add lan type veth peer name nowhere',
  `ip address add ${ADDRESS}/24 dev lan`,
  'ip link set lan up',
  'ip link set nowhere up',
  'ip route add default dev lan',
].join(' && ');

const unshare = ['--net', ...(process.getuid?.() === 0 ? [] : ['--map-root-user'])];
// A browser that has to be downloaded is fetched now, while there is still a way out.
const env = { ...process.env, CHROME_PATH: chromiumPath() };
const sealedEnv = { ...env, PATH: `${process.env.PATH}${delimiter}/usr/sbin`, FLOTILLA_TEST_SEALED: ADDRESS };
const program = process.argv.slice(2);

function run(): number | null {
  if (process.platform === 'linux') {
    const trial = spawnSync('unshare', [...unshare, 'sh', '-c', NETWORK], { env: sealedEnv, encoding: 'utf8' });
    if (trial.status === 0) {
      const command = [...unshare, 'sh', '-c', `${NETWORK} && exec "$@"`, 'sh', process.execPath, ...program];
      return spawnSync('unshare', command, { env: sealedEnv, stdio: 'inherit' }).status;
    }
    console.warn(`No network namespace for the browser tests: ${trial.error?.message ?? trial.stderr.trim()}`);
    if (process.env.FLOTILLA_TEST_ALL) return 1;
  }
  return spawnSync(process.execPath, program, { env, stdio: 'inherit' }).status;
}

process.exit(run() ?? 1);
