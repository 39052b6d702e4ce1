import { expect, test } from 'vitest';
import { EVENT_LIFE_STEPS } from '../../../../core/games/sea-battle/events.ts';
import { seaBattle } from '../../../../core/games/sea-battle/game.ts';
import type { SeaEvent, SeaState } from '../../../../core/games/sea-battle/state.ts';
import { EventReader } from './event-reader.ts';

const sea = seaBattle.setUp(seaBattle.defaultSettings, 1, [0, 1, 2]);

function sinking(step: number, victim = 1): SeaEvent {
  return { type: 'sink', step, x: 0, y: 0, gunner: 0, victim, gain: 20, leader: false, helpers: [] };
}

/** A fresh copy each time, as a snapshot would bring. */
function at(step: number, history: SeaEvent[]): SeaState {
  const events = history.filter((event) => event.step <= step && event.step > step - EVENT_LIFE_STEPS);
  return { ...sea, step, events: structuredClone(events) };
}

function watch(steps: number[], history: SeaEvent[], reader = new EventReader()) {
  return steps.flatMap((step) => reader.read(at(step, history)).events);
}

test('each event is told once, though states repeat and are skipped', () => {
  const history = [sinking(101), sinking(103), sinking(103, 2), sinking(106)];
  expect(watch([100, 101, 101, 102, 105, 105, 106, 107], history)).toEqual(history);
});

test('a snapshot that turns the round back tells only what is new', () => {
  const reader = new EventReader();
  watch([100, 104, 106], [sinking(104)], reader);
  expect(watch([102, 103, 104, 105, 107], [sinking(104), sinking(105, 2)], reader)).toEqual([sinking(105, 2)]);
});

test('an event that a late move adds to a step already shown is still told', () => {
  const reader = new EventReader();
  watch([100, 101, 102], [sinking(101)], reader);
  expect(watch([103, 104], [sinking(101), sinking(102, 2)], reader)).toEqual([sinking(102, 2)]);
});

test('what happened before joining or during a hidden spell is not told late', () => {
  expect(watch([100, 101, 500, 501], [sinking(95), sinking(490), sinking(501)])).toEqual([sinking(501)]);
  expect(watch([100, 125], [sinking(102), sinking(124)])).toEqual([sinking(124)]);
});

test('after a seek backwards, events are told again as they are reached', () => {
  expect(watch([100, 110, 120, 135, 150, 105, 110, 111], [sinking(104), sinking(110)])).toEqual([
    sinking(104),
    sinking(110),
    sinking(110),
  ]);
});

test('only a jump in time is a cut', () => {
  const reader = new EventReader();
  expect([100, 101, 98, 400, 0].map((step) => reader.read(at(step, [])).cut)).toEqual([true, false, false, true, true]);
});
