import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCommand } from './command.ts';
import { FLAGS } from './flags.ts';

function read(line: string, environment = {}) {
  const command = readCommand(line.split(' ').filter(Boolean), environment);
  if (command.do !== 'serve') throw new Error(`It would ${command.do}`);
  return command.options;
}

test('a flag wins over its variable, which wins over PORT, and an empty variable is no variable', () => {
  expect(read('--port=1', { FLOTILLA_PORT: '2', PORT: '3' }).port).toBe(1);
  expect(read('', { FLOTILLA_PORT: '2', PORT: '3' }).port).toBe(2);
  expect(read('', { FLOTILLA_PORT: '', PORT: '3' }).port).toBe(3);
  expect(read('').port).toBe(8314);
});

test('flags repeat, and a variable lists', () => {
  const urls = ['turn:a.example:3478?transport=tcp', 'turns:[2001:db8::1]:5349'];
  expect(read(`--turn ${urls[0]} --turn ${urls[1]} --turn-secret -s,1`).turn).toEqual({ urls, secret: '-s,1' });
  const environment = { FLOTILLA_TURN: urls.join(', '), FLOTILLA_TURN_USER: 'u', FLOTILLA_TURN_PASSWORD: 'p, q' };
  expect(read('', environment).turn).toEqual({ urls, username: 'u', password: 'p, q' });
});

test('no STUN is not the same as the default', () => {
  expect([read('--stun none').stun, read('').stun]).toEqual([[], undefined]);
});

test.each([
  'https://Play.Example.org/sea',
  'https://play.example.org:443/sea/index.html',
  'https://play.example.org/sea/?x#CODE',
])('%s is read as the same page and origin', (typed) => {
  expect(read(`--public-url ${typed} --allow-origin ${typed}`)).toMatchObject({
    publicUrl: 'https://play.example.org/sea/',
    allowOrigins: ['https://play.example.org'],
  });
});

test('each limit has its flag', () => {
  const line = Object.keys(FLAGS)
    .filter((name) => name.startsWith('max-'))
    .map((name, at) => `--${name} ${at + 1}`);
  expect(Object.values(read(line.join(' ')).limits ?? {})).toEqual([1, 2, 3, 4, 5, 6]);
});

test.each([
  ['--port 70000', '--port needs a whole number from 0 to 65535, not "70000".'],
  ['--port 80x', '--port needs'],
  ['--port', '--port needs'],
  ['--turn-secret --port 80', '"80" is not a flag'],
  ['--constructor', 'There is no flag'],
  ['--host 0.0.0.0:80', 'with no port'],
  ['--public-url play.example.org', 'such as https://'],
  ['--public-url javascript:alert(1)', 'such as https://'],
  ['--stun stun://example.org', 'such as stun:example.org'],
  ['--stun none --stun stun:a.example', 'cannot go with'],
  ['--turn turn:a.example', 'either --turn-secret'],
  ['--turn turn:a.example --turn-user u', 'either --turn-secret'],
  ['--turn turn:a.example --turn-secret s --turn-user u --turn-password p', 'either --turn-secret'],
  ['--turn-secret s', 'add --turn'],
  ['--trust-proxy true', '--trust-proxy needs'],
  ['--redis http://:password@a.example', /redis:\/\/localhost:6379\.$/],
])('%s is refused', (line, message) => {
  expect(() => read(line)).toThrow(message);
});

test('a bad variable is named as such', () => {
  expect(() => read('', { PORT: 'http' })).toThrow(/^PORT needs/);
});

test('the manual names every flag', () => {
  const manual = readFileSync('docs/self-hosting.md', 'utf8');
  expect(Object.keys(FLAGS).filter((name) => !manual.includes(`\`--${name} `))).toEqual([]);
});
