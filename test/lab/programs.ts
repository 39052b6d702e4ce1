import { execSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFailed, onTestFinished } from 'vitest';

/** Runs these shell commands, and stops at the first that fails. */
export function sh(...commands: string[]): string {
  return execSync(commands.join(' && '), { encoding: 'utf8', stdio: 'pipe' });
}

/** A program that runs until the test ends. If the test fails, the end of its output is shown. */
export function daemon(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: 'pipe', detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }
  async function stop() {
    if (child.pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
    // The whole group, for the sake of nginx's workers.
    process.kill(-child.pid, 'SIGKILL');
    await once(child, 'close');
  }
  onTestFinished(stop);
  onTestFailed(() => console.log(`${program} said:\n${output.slice(-1500)}`));
  return { child, output: () => output, stop };
}
