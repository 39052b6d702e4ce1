/** What the pages of a battle of four send when all of it is on the fallback, recorded from the page's own code. */
import { randomBytes } from '@noble/hashes/utils.js';
import { STEP_MS } from '../../core/game.ts';
import { Controller } from '../../core/games/sea-battle/controls/controller.ts';
import type { SeaState } from '../../core/games/sea-battle/state.ts';
import { createKeyExchange } from '../../core/net/index.ts';
import { required } from '../../core/required.ts';
import { seatOf, tableById } from '../../core/room/state.ts';
import type { PacketRecord } from '../../signaling/fallback-protocol.ts';
import { openSea, sailAsBots } from '../sim/busy-sea.ts';
import { renderState } from '../sim/inspect.ts';
import type { Tab } from '../sim/tab.ts';
import { World } from '../sim/world.ts';

export const RECORDING_MS = 10_000;
/** Past the countdown. */
const LEAD_IN_SECONDS = 8;
/** For each player. They differ, since moves that fall in one frame would share its packets. */
const CIRCLE_MS = [3700, 3900, 4100, 4300];

/** Hard bots make about 3 moves a second each, a little more than the scripts that stand for people. Circling makes 9. */
export type Steering = 'bots' | 'circling';

export interface RecordedMessage {
  readonly atMs: number;
  readonly records: PacketRecord[];
}

export interface RecordedPage {
  readonly slots: Map<number, { readonly inbox: string; readonly outbox: string }>;
  readonly messages: RecordedMessage[];
}

/** As in the page's driver, the packets that one event causes make one message. */
function record(tab: Tab): RecordedPage {
  const page: RecordedPage = { slots: new Map(tab.line?.socket?.slots), messages: [] };
  const beganAtMs = tab.nowMs;
  const records: PacketRecord[] = [];
  tab.tamper = (effect) => {
    if (effect.type === 'slot-open') page.slots.set(effect.link, effect);
    if (effect.type === 'slot-send') records.push({ slot: effect.link, packet: effect.packet });
    return effect;
  };
  tab.onSettled = () => {
    if (records.length > 0) page.messages.push({ atMs: tab.nowMs - beganAtMs, records: records.splice(0) });
  };
  return page;
}

/** Each member holds Fire and turns the stick round without a rest. */
function sailInCircles(world: World, table: number, tabs: readonly Tab[]) {
  const players = tabs.map((tab, index) => ({
    tab,
    seat: required(seatOf(required(tableById(tab.room, table), 'the table'), tab.node.me ?? 0), 'a seat'),
    circleMs: required(CIRCLE_MS[index], 'a pace'),
    controller: new Controller(),
  }));
  return (seconds: number) => {
    for (let atMs = 0; atMs < 1000 * seconds; atMs += STEP_MS) {
      for (const { tab, seat, circleMs, controller } of players) {
        const { predicted, confirmed } = renderState<SeaState>(tab, table);
        const angle = (2 * Math.PI * atMs) / circleMs;
        const input = { course: { x: Math.cos(angle), y: Math.sin(angle) }, pointer: null, aim: null, trigger: true };
        const { moves } = controller.update(predicted.to, confirmed.to, seat, input, tab.nowMs);
        for (const move of moves) tab.move({ type: 'play', table, move });
      }
      world.run(STEP_MS);
    }
  };
}

/** Four simulated members with no route to each other. */
export function recordBattle(steering: Steering) {
  const world = new World({ fallback: true, keyExchangeFor: () => createKeyExchange(randomBytes) });
  for (const machine of ['m0', 'm1', 'm2', 'm3']) world.network.blockDirect(machine);
  const tabs = world.room(4);
  const table = openSea(world, tabs, { botsUpTo: 4 });
  const sail = steering === 'bots' ? sailAsBots(world, table, 'hard') : sailInCircles(world, table, tabs);
  sail(LEAD_IN_SECONDS);
  const pages = tabs.map(record);
  sail(RECORDING_MS / 1000);
  return pages;
}
