/** The real servers, each with its file from deploy/, changed only as the manual tells an operator to change it. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { resolve } from 'node:path';
import { expect } from 'vitest';
import { PAGE_DIR } from '../browser/harness/build.ts';
import { eventually, folderWith } from '../relay/harness.ts';
import { SERVER } from './internet.ts';
import { daemon, sh } from './programs.ts';

export const SITE = 'https://play.example.org/';
export const STUN = ['--stun', `stun:${SERVER}:3478`];
export const TURN_SECRET = 'known-only-to-the-lab';
export const TURN = [
  '--turn',
  `turn:${SERVER}:3478`,
  '--turn',
  `turn:${SERVER}:3478?transport=tcp`,
  '--turn-secret',
  TURN_SECRET,
];
export const BEHIND_PROXY = ['--host', '127.0.0.1', '--trust-proxy', '1'];

const listening = (port: number, host = SERVER) =>
  eventually(async () => {
    const wire = connect(port, host);
    await once(wire, 'connect');
    wire.destroy();
  });

function shipped(file: string, changes: Record<string, string> = {}): string {
  return Object.entries(changes).reduce(
    (text, [before, after]) => {
      expect(text).toContain(before);
      return text.replaceAll(before, after);
    },
    readFileSync(`deploy/${file}`, 'utf8'),
  );
}

/** Gives the page's address with no proxy in front. */
export async function startFlotilla(...flags: string[]): Promise<string> {
  const relay = daemon(process.execPath, ['--import', 'tsx', 'signaling/main.ts', '--page-dir', PAGE_DIR, ...flags]);
  await eventually(() => expect(relay.output()).toContain('is ready'));
  return `http://${SERVER}:${/"port":(\d+)/.exec(relay.output())?.[1]}/`;
}

export async function startCoturn(): Promise<void> {
  const folder = folderWith({ conf: `${shipped('turnserver.conf')}static-auth-secret=${TURN_SECRET}\n` });
  const ownFiles = ['--log-file=stdout', `--pidfile=${folder}/pid`, `--db=${folder}/db`];
  daemon('turnserver', ['-c', `${folder}/conf`, ...ownFiles]);
  await listening(3478);
}

/** `staticSite` is a folder to serve at https://pages.example.org/, with the policy that the manual gives. */
export async function startNginx(changes: Record<string, string> = {}, staticSite?: string): Promise<void> {
  const keys = folderWith({});
  sh(
    `cd ${keys}`,
    'openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=play.example.org -keyout privkey.pem -out fullchain.pem',
  );
  const policy = /`Content-Security-Policy: (.*?)`/.exec(readFileSync('docs/self-hosting.md', 'utf8'))?.[1];
  const staticHost = `server {
    listen 443 ssl;
    server_name pages.example.org;
    ssl_certificate ${keys}/fullchain.pem;
    ssl_certificate_key ${keys}/privkey.pem;
    add_header Content-Security-Policy "${policy}";
    root ${staticSite};
  }`;
  const folder = folderWith({
    conf: `daemon off; user root; pid pid; error_log stderr; events {}
      http {
        include /etc/nginx/mime.types;
        access_log off;
        ${shipped('nginx.conf', { '/etc/letsencrypt/live/play.example.org': keys, ...changes })}
        ${staticSite ? staticHost : ''}
      }`,
  });
  daemon('nginx', ['-p', folder, '-c', 'conf']);
  await listening(443);
}

export async function startCaddy(changes: Record<string, string> = {}): Promise<void> {
  // Its own authority stands in for Let's Encrypt, and stays out of this machine's trust store.
  const folder = folderWith({
    Caddyfile: `{\n\tlocal_certs\n\tskip_install_trust\n\tadmin off\n}\n${shipped('Caddyfile', changes)}`,
  });
  const env = { PATH: process.env.PATH, HOME: folder };
  const caddy = daemon('caddy', ['run', '--config', resolve(folder, 'Caddyfile')], { env });
  await eventually(() => expect(caddy.output()).toContain('certificate obtained successfully'));
  await listening(443);
}
