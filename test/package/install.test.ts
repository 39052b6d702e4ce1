import { execSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { dial, eventually, folderWith, pair } from '../relay/harness.ts';

// Vitest's own NODE_ENV would give a development build of the page.
const { NODE_ENV: _, ...env } = process.env;
const run = (command: string, cwd = '.') => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function install(source: string): string {
  const project = folderWith({ 'package.json': '{ "private": true, "type": "module" }' });
  run(`npm install --prefer-offline --no-audit --no-fund "${source}"`, project);
  return project;
}

/** Starts a server that prints its address, and checks that it serves the whole page and pairs. */
async function expectToServe(project: string, ...args: string[]) {
  const child = spawn(process.execPath, args, { cwd: project });
  onTestFinished(() => void child.kill());
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  const url = await eventually(() => new URL(/http:\S+/.exec(output)?.[0] ?? output));
  const html = await (await fetch(url)).text();
  const files = [...html.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, file = '']) => file);
  for (const file of files) expect((await fetch(new URL(file, url))).status, file).toBe(200);
  const script = await fetch(new URL(files.find((file) => file.endsWith('.js')) ?? 'no script', url));
  expect(script.headers.get('Content-Encoding')).toMatch(/br|gzip/);
  const at = [{ port: Number(url.port) }, { path: `${url.pathname}socket.io/` }] as const;
  await pair(await dial(...at), await dial(...at));
}

async function expectTheCommand(project: string) {
  expect(run('npx --no -- flotilla --version', project).trim()).toBe(manifest.version);
  const installed = (name: string) => existsSync(join(project, 'node_modules', name));
  // These two come with socket.io, or with its types.
  const forDevelopment = Object.keys(manifest.devDependencies).filter((name) => !/^(ws|@types\/.*)$/.test(name));
  expect(forDevelopment.filter(installed)).toEqual([]);
  const command = join('node_modules', manifest.name, manifest.bin.flotilla);
  await expectToServe(project, command, '--port', '0', '--host', '127.0.0.1', '--stun', 'none');
}

test("the tarball gives the command, and the manual's example compiles and runs against it", async () => {
  const packed = folderWith({});
  run(`npm pack --pack-destination "${packed}"`);
  const project = install(join(packed, readdirSync(packed)[0] ?? ''));
  await expectTheCommand(project);

  const example = /```ts\n(.*?)```/s.exec(readFileSync('docs/self-hosting.md', 'utf8'))?.[1] ?? '';
  const onFreePort = `listen(0, '127.0.0.1', () =>
    console.log('http://127.0.0.1:' + (server.address() as { port: number }).port + '/flotilla/'))`;
  const misuse = "// @ts-expect-error\nexport const wrong = () => attachRelay(server, { trustProxy: 'yes' });";
  writeFileSync(join(project, 'site.ts'), example.replace('listen(8080)', onFreePort) + misuse);
  run(`node "${resolve('node_modules/typescript/bin/tsc')}" --strict --module nodenext --types node site.ts`, project);
  await expectToServe(project, 'site.js');
});

const gitUrl = () => `git+${pathToFileURL(resolve('.'))}#${run('git rev-parse HEAD').trim()}`;

test('the git URL of the last commit gives the command', async () => {
  await expectTheCommand(install(gitUrl()));
});

test('it installs globally too, and says so if the flag for that is missing', () => {
  const installInto = (prefix: string, flag = '') =>
    run(`npm install --global ${flag} --prefer-offline --prefix "${prefix}" "${gitUrl()}"`, prefix);
  expect(() => installInto(folderWith({}))).toThrow('Add --install-links');
  const prefix = folderWith({});
  installInto(prefix, '--install-links');
  const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'flotilla');
  expect(run(`"${command}" --version`).trim()).toBe(manifest.version);
});
