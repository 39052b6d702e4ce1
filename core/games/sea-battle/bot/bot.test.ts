import { expect, test } from 'vitest';
import { BOT_LEVELS, type BotLevel } from '../../../game.ts';
import { required } from '../../../required.ts';
import { leadTarget } from '../aim.ts';
import { seaBattle } from '../game.ts';
import { shotMove } from '../moves.ts';
import { at, roundIsland, Scenario } from '../scenario.ts';
import { PRESETS } from '../settings.ts';
import { cells, seconds } from '../units.ts';
import { createBot } from './bot.ts';
import { SKILLS } from './skill.ts';

function withBot(sea: Scenario, level: BotLevel, seed = 1) {
  sea.bots.set(0, seaBattle.bot(0, level, seed));
  return sea;
}

test.for(BOT_LEVELS)('%s fetches a crate from behind an island', (level) => {
  const sea = new Scenario([{ ...at(17.2, 20), hull: 10 }]).change({
    islands: [roundIsland(at(19.5, 20), cells(1.2))],
    crates: [{ id: 9, cargo: 'repair', ...at(22, 20), droppedAt: 0, goneAt: seconds(60) }],
  });
  expect(withBot(sea, level).run(seconds(5)).events('crate')).toMatchObject([{ seat: 0, amount: 50 }]);
});

test.for(BOT_LEVELS)('%s does nothing about a foe before it could have seen it', (level) => {
  const [alone, met] = [[at(20, 20)], [at(20, 20), { ...at(26, 20), shots: 1 }]].map((ships) =>
    withBot(new Scenario(ships), level),
  );
  const after = (steps: number) => [alone, met].map((sea) => sea?.run(steps).ship(0));
  const [before, unaware] = after(SKILLS[level].reactionSteps);
  expect(SKILLS[level].reactionSteps).toBeGreaterThanOrEqual(seconds(0.25));
  expect(unaware).toEqual(before);
  const [later, aware] = after(seconds(2));
  expect(aware).not.toEqual(later);
});

test("a bot cannot see a foe's helm, ammunition or queued shots", () => {
  const sea = new Scenario([at(20, 20), at(26, 20)]);
  const [honest, misled] = [seaBattle.bot(0, 'hard', 1), seaBattle.bot(0, 'hard', 1)];
  sea.bots.set(1, seaBattle.bot(1, 'hard', 2)).set(0, (state) => {
    const foe = { ...required(state.ships[1], 'a foe'), helm: 64, ammo: 0, queued: [at(1, 1)] };
    const moves = honest(state);
    expect(misled({ ...state, seed: 0, ships: state.ships.with(1, foe) })).toEqual(moves);
    return moves;
  });
  expect(sea.run(seconds(15)).ship(0).shots).toBeGreaterThan(5);
});

test('a bot that notices shells takes under half the damage from well-led shots', () => {
  const damage = (alertPercent: number) => {
    let total = 0;
    for (let seed = 1; seed <= 30; seed++) {
      const sea = new Scenario(
        [
          { ...at(8, 20), ammo: 0 },
          { ...at(24, 20), shots: 1, protectedUntil: 999 },
        ],
        { resupply: false },
      );
      sea.bots.set(0, createBot(0, { ...SKILLS.hard, alertPercent }, seed));
      sea.run(20).play(1, shotMove(leadTarget(sea.state.tuning, sea.ship(1), sea.ship(0))));
      total += 100 - sea.run(40).ship(0).hull;
    }
    return total;
  };
  expect(damage(100)).toBeLessThan(damage(0) / 2);
});

test('a hard bot hits a ship that crosses its bow at full speed', () => {
  const sea = withBot(new Scenario([at(12, 26), { ...at(4, 20), helm: 0, speed: 133 }]), 'hard');
  expect(sea.run(seconds(3)).ship(0).hits).toBeGreaterThanOrEqual(2);
});

test('a bot wastes no shell on a team-mate or a protected ship', () => {
  const ships = [at(20, 20), { ...at(26, 20), shots: 1, protectedUntil: seconds(60) }, { ...at(20, 24), shots: 1 }];
  expect(
    withBot(new Scenario(ships, { teams: true }), 'hard')
      .run(seconds(10))
      .ship(0).shots,
  ).toBe(0);
});

test('a bot makes a fixed stock last the round', () => {
  const sea = withBot(new Scenario([at(20, 20), at(26, 20)], PRESETS['1995']), 'hard');
  expect(sea.run(seconds(90)).ship(0).ammo).toBeGreaterThanOrEqual(20);
  expect(sea.run(seconds(90)).ship(0).ammo).toBe(0);
});

test('a bot leaves a new ship alone for 25 s, unless it sails or fires', () => {
  const meet = () => withBot(new Scenario([at(20, 20), at(26, 20)]), 'hard');
  const idle = meet().run(seconds(22));
  expect(idle.ship(0).shots).toBe(0);
  expect(idle.run(seconds(3)).ship(0).shots).toBeGreaterThan(0);
  for (const move of [1, shotMove(at(1, 1))])
    expect(meet().play(1, move).run(seconds(2)).ship(0).shots).toBeGreaterThan(0);
});
