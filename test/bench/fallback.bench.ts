/**
 * Battles of four that are wholly on the fallback, as bare WebSockets that repeat what real pages sent.
 * The delay is from a sender's write to the reader's callback, so it includes this process's own queueing.
 */
import { execFileSync } from 'node:child_process';
import type { Socket } from 'node:net';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, test } from 'vitest';
import { required } from '../../core/required.ts';
import { FALLBACK_RESOURCES } from '../../signaling/fallback-protocol.ts';
import { startBuiltRelay } from './crowd.ts';
import { dialPlayer, senderOf } from './fallback-player.ts';
import { RECORDING_MS, type RecordedPage, recordBattle } from './fallback-traffic.ts';
import { median, quantile, report } from './report.ts';
import { cpuMs, residentMegabytes } from './usage.ts';

const WARM_UP_MS = 4000;
const SAMPLE_MS = 3000;
const SAMPLES = 10;
/** After a stall this process makes up for all that it missed, but reads its sockets after each stretch this long. */
const CATCH_UP_MS = 2;
/** Its multiples spread evenly over any period. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Read once: after `pin`, this process sees only its own cores. */
const LAST_CORE = availableParallelism() - 1;

function pin(pid: number | undefined, cores: string) {
  execFileSync('taskset', ['--all-tasks', '--cpu-list', '--pid', cores, String(pid)]);
}

/** For each millisecond of the recording, who sends what. Each player starts elsewhere in it, which batches least. */
function scheduleOf(players: readonly { page: RecordedPage; socket: Socket }[]) {
  const pages = [...new Set(players.map(({ page }) => page))];
  const senders = new Map(pages.flatMap(({ messages }) => messages.map((message) => [message, senderOf(message)])));
  const schedule = Array.from({ length: RECORDING_MS }, () => ({
    sockets: [] as Socket[],
    senders: [] as ReturnType<typeof senderOf>[],
    packets: 0,
  }));
  for (const [index, { page, socket }] of players.entries()) {
    for (const message of page.messages) {
      const turn = required(
        schedule[Math.floor(message.atMs + index * GOLDEN_RATIO * RECORDING_MS) % RECORDING_MS],
        'a turn',
      );
      turn.sockets.push(socket);
      turn.senders.push(required(senders.get(message), 'a sender'));
      turn.packets += message.records.length;
    }
  }
  return schedule;
}

/** The first has the target. The second is what the relay's default limits admit, and the third is far busier play. */
const LOADS = [
  { playerCount: 1000, steering: 'bots', target: { words: '10 ms', isMet: (ours: number) => ours <= 10 } },
  { playerCount: 1200, steering: 'bots' },
  { playerCount: 1000, steering: 'circling' },
] as const;

test.for(LOADS)('$playerCount on the fallback, $steering', async ({ playerCount, steering, ...judged }) => {
  const pages = recordBattle(steering);
  const packetsInBattle = pages.flatMap(({ messages }) => messages.flatMap(({ records }) => records)).length;
  const limits = ['address', 'relay'].flatMap((scope) =>
    FALLBACK_RESOURCES.map((each) => `--fallback-${scope}-${each}`),
  );
  const relay = await startBuiltRelay(['--fallback', ...limits.flatMap((flag) => [flag, '1000000'])]);
  pin(relay.child.pid, String(LAST_CORE));
  pin(process.pid, `0-${Math.max(0, LAST_CORE - 1)}`);

  let delays: number[] = [];
  const onPacket = (delayMs: number) => void delays.push(delayMs);
  const players = [];
  for (let room = 0; room < playerCount / pages.length; room++) {
    for (const page of pages) players.push({ page, socket: await dialPlayer(room, page, onPacket) });
  }
  const schedule = scheduleOf(players);

  const beganAtMs = performance.now();
  let [playedMs, sent] = [0, 0];
  const timer = setInterval(() => {
    const dueMs = Math.min(performance.now() - beganAtMs, playedMs + CATCH_UP_MS);
    for (; playedMs < dueMs; playedMs++) {
      const { sockets, senders, packets } = required(schedule[playedMs % RECORDING_MS], 'a turn');
      for (const [at, socket] of sockets.entries()) senders[at]?.(socket);
      sent += packets;
    }
  }, 1);
  onTestFinished(() => clearInterval(timer));

  await sleep(WARM_UP_MS);
  const samples = [];
  for (let count = 0; count < SAMPLES; count++) {
    const before = { cpuMs: cpuMs(relay.child), own: process.cpuUsage(), atMs: performance.now(), sent };
    delays = [];
    await sleep(SAMPLE_MS);
    const spanMs = performance.now() - before.atMs;
    const [core, offered] = [(100 * (cpuMs(relay.child) - before.cpuMs)) / spanMs, sent - before.sent];
    const { user, system } = process.cpuUsage(before.own);
    const [rate, arrived] = [(1000 * delays.length) / spanMs, (100 * delays.length) / offered];
    samples.push({ delays, core, ownCore: (user + system) / 10 / spanMs, rate, arrived });
  }
  clearInterval(timer);

  // Of all packets together: the median of the samples' own p99 would hide a stall.
  const allDelays = samples.flatMap((sample) => sample.delays);
  report({
    measure: `Delay through the fallback at p99, with ${playerCount} players on one core (${steering})`,
    unit: 'ms',
    ours: [quantile(allDelays, 0.99)],
    ...judged,
  });
  report({ measure: 'The median delay', unit: 'ms', ours: [median(allDelays)] });
  report({
    measure: 'Packets carried',
    unit: 'a second',
    ours: samples.map(({ rate }) => rate),
    beside: {
      name: 'What their pages send',
      samples: [(packetsInBattle * playerCount) / pages.length / (RECORDING_MS / 1000)],
    },
    target: { words: 'all of their play', isMet: (ours, theirs) => ours >= 0.99 * theirs },
  });
  report({ measure: 'Packets that arrived', unit: '%', ours: samples.map(({ arrived }) => arrived) });
  report({ measure: "The relay's share of its core", unit: '%', ours: samples.map(({ core }) => core) });
  report({ measure: "The players' share of theirs", unit: '%', ours: samples.map(({ ownCore }) => ownCore) });
  report({ measure: "The relay's memory", unit: 'MB', ours: [residentMegabytes(relay.child)] });
});
