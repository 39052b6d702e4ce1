import { describe, expect, test } from 'vitest';
import { STEP_MS } from '../../../../core/game.ts';
import { seaBattle } from '../../../../core/games/sea-battle/game.ts';
import { helmMoveAlong, LET_GO, shotMove } from '../../../../core/games/sea-battle/moves.ts';
import { SEA_CENTRE } from '../../../../core/games/sea-battle/units.ts';
import { Helmsman, type Intent } from './helmsman.ts';

const EAST = { x: 1, y: 0 };
const SHOT = shotMove(SEA_CENTRE);
const IDLE: Intent = { course: null, trigger: false, target: SEA_CENTRE };

/** One player on the real rules, whose controls are looked at three times a step. */
function voyage({ linked = true, started = true } = {}) {
  const helmsman = new Helmsman();
  const sea = {
    state: seaBattle.setUp(seaBattle.defaultSettings, 1, [0, 1]),
    sent: [] as number[],
    nowMs: 0,
    pull: () => helmsman.pull(sea.state),
    sail(steps: number, intent: Partial<Intent> = {}) {
      for (let look = 1; look <= steps * 3; look++) {
        sea.nowMs += STEP_MS / 3;
        for (const move of helmsman.orders(sea.state, 0, { ...IDLE, ...intent }, sea.nowMs)) {
          expect(seaBattle.check(sea.state, 0, move)).toBeNull();
          sea.sent.push(move);
          if (linked) sea.state = seaBattle.play(sea.state, 0, move);
        }
        if (look % 3 === 0) sea.state = seaBattle.step(sea.state);
      }
    },
  };
  if (started) sea.sail(sea.state.startsAt);
  return sea;
}

describe('the helm', () => {
  test('makes one move for each change', () => {
    const sea = voyage();
    sea.sail(20, { course: EAST });
    sea.sail(1, { course: { x: 1, y: -1 } });
    sea.sail(20);
    expect(sea.sent).toEqual([helmMoveAlong(1, 0), helmMoveAlong(1, -1), LET_GO]);
  });

  test('ignores a thumb that trembles between two directions', () => {
    const sea = voyage();
    for (let i = 0; i < 10; i++) sea.sail(1, { course: { x: 1, y: i % 2 ? 0.11 : 0.09 } });
    expect(sea.sent).toEqual([helmMoveAlong(1, 0)]);
  });

  test('is sent again when a lost link or a new round has cleared it', () => {
    const sea = voyage();
    sea.sail(10, { course: EAST });
    sea.state = seaBattle.release(sea.state, 0);
    sea.sail(10, { course: EAST });
    sea.state = seaBattle.setUp(seaBattle.defaultSettings, 2, [0, 1]);
    sea.sail(10, { course: EAST });
    expect(sea.sent).toEqual(Array(3).fill(helmMoveAlong(1, 0)));
  });
});

describe('the gun', () => {
  test('fires once for a tap that no look saw held', () => {
    const sea = voyage();
    sea.pull();
    sea.sail(60);
    expect(sea.sent).toEqual([SHOT]);
  });

  test('keeps a press made during the reload until the gun is ready', () => {
    const sea = voyage();
    sea.pull();
    sea.sail(1);
    sea.pull();
    sea.sail(sea.state.tuning.reloadSteps - 1);
    expect(sea.sent).toEqual([SHOT]);
    sea.sail(1);
    expect(sea.state.ships[0]?.shots).toBe(2);
  });

  test('forgets a press made early in the countdown', () => {
    const sea = voyage({ started: false });
    sea.pull();
    sea.sail(sea.state.startsAt + 30);
    expect(sea.sent).toEqual([]);
  });

  test('held, fires at every reload, and makes one move a shot even when the shells run out', () => {
    const sea = voyage();
    sea.sail(sea.state.tuning.reloadSteps * 5, { trigger: true });
    expect(sea.sent).toHaveLength(5);
    sea.sail(600, { trigger: true });
    expect(sea.state.ships[0]).toMatchObject({ ammo: 0, queued: [], shots: sea.sent.length });
  });
});

test('moves that show in no prediction are repeated only a few times a second', () => {
  const sea = voyage({ linked: false });
  sea.sail(30, { course: EAST, trigger: true });
  expect(sea.sent).toHaveLength(10);
});

test('nothing is sent once the round is over', () => {
  const sea = voyage();
  sea.state = { ...sea.state, step: sea.state.endsAt };
  sea.pull();
  sea.sail(5, { course: EAST, trigger: true });
  expect(sea.sent).toEqual([]);
});
