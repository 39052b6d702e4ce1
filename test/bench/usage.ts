import type { ChildProcess } from 'node:child_process';
import { readFileSync } from 'node:fs';

const proc = ({ pid }: ChildProcess, file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');

/** User and system time of all its threads, which the kernel counts in hundredths of a second. */
export const cpuMs = (child: ChildProcess) =>
  proc(child, 'stat')
    .split(' ')
    .slice(13, 15)
    .reduce((sum, ticks) => sum + 10 * Number(ticks), 0);

export const residentMegabytes = (child: ChildProcess) =>
  Number(/VmRSS:\s+(\d+)/.exec(proc(child, 'status'))?.[1]) / 1024;
