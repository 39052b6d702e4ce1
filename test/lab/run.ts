/** Runs Vitest, for the lab or the benchmarks, in namespaces of its own, so that no packet can leave and no process or device is left behind. */
import { spawnSync } from 'node:child_process';
import { chromiumPath } from '../browser/harness/chromium.ts';

const PACKAGES = {
  ip: 'iproute2',
  nft: 'nftables',
  turnserver: 'coturn',
  nginx: 'nginx',
  caddy: 'caddy',
  'redis-server': 'redis-server',
  vde_switch: 'vde-switch',
  wirefilter: 'vde-wirefilter',
  openssl: 'openssl',
};
const UNSHARE = ['--net', '--mount', '--pid', '--fork', '--kill-child', '--mount-proc'];
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };

function whatIsMissing(): string | null {
  if (process.platform !== 'linux') return 'Linux';
  if (process.getuid?.() !== 0) return 'root';
  if (spawnSync('unshare', [...UNSHARE, 'true']).status !== 0) return 'the right to make namespaces';
  const absent = Object.entries(PACKAGES).filter(
    ([name]) => spawnSync('sh', ['-c', `command -v ${name}`], { env }).status,
  );
  return absent.length > 0 ? `apt-get install ${absent.map(([, name]) => name).join(' ')}` : null;
}

const missing = whatIsMissing();
if (missing !== null) {
  const isRequired = process.env.CI === 'true' || process.env.FLOTILLA_TEST_ALL;
  console.error(`The lab ${isRequired ? 'cannot run' : 'is skipped'}. It needs: ${missing}`);
  process.exit(isRequired ? 1 : 0);
}

// `ip netns` keeps its names under /run. The shell stays as process 1, to reap what the browsers orphan.
const script = 'mkdir -p /run/netns && mount -t tmpfs lab /run/netns && "$@"; exit $?';
const vitest = ['node_modules/vitest/vitest.mjs', 'run'];
const { status } = spawnSync(
  'unshare',
  [...UNSHARE, 'sh', '-c', script, 'sh', process.execPath, ...vitest, ...process.argv.slice(2)],
  {
    env: { ...env, CHROME_PATH: chromiumPath(), FLOTILLA_TEST_LAB: '1' },
    stdio: 'inherit',
  },
);
process.exit(status ?? 1);
