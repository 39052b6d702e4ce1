import { afterEach, describe, expect, test, vi } from 'vitest';
import { PartitionResolver } from '../../core/net/roles/host/partition-resolver.ts';
import { HostSearch } from '../../core/net/roles/search/host-search.ts';
import { Outbox } from '../../core/net/sync/outbox.ts';
import { chain, SIM_GAMES } from './games.ts';
import { runSchedule } from './schedule.ts';

const BATCH = 59;

test.each([6, 65, 124, 183, 242])(`a room survives the ${BATCH} schedules from seed %i`, (from) => {
  for (let seed = from; seed < from + BATCH; seed++) expect(runSchedule(seed)?.message).toBeUndefined();
});

test('a long run of board moves, made apart before a reload, lands whole', () => {
  expect(runSchedule(9625)?.message).toBeUndefined();
});

test.each([979, 2146])('a game with two histories goes on once its player has chosen, in schedule %i', (seed) => {
  expect(runSchedule(seed)?.message).toBeUndefined();
});

describe('the simulation catches', () => {
  afterEach(() => void vi.restoreAllMocks());

  function firstFailure(games = SIM_GAMES, kind = /./) {
    for (let seed = 1; seed <= 300; seed++) {
      const failure = runSchedule(seed, games);
      if (failure && kind.test(failure.message)) return failure.message;
    }
    return 'no schedule failed';
  }

  test('members who never take over', () => {
    const { tick } = HostSearch.prototype;
    vi.spyOn(HostSearch.prototype, 'tick').mockImplementation(function (this: HostSearch, isJoining) {
      const transition = tick.call(this, isJoining);
      return transition?.type === 'take-over' ? null : transition;
    });
    expect(firstFailure()).toMatch(/^Seed \d+: not one room/);
  });

  test('hosts who never yield', () => {
    const { takeSignal } = PartitionResolver.prototype;
    vi.spyOn(PartitionResolver.prototype, 'takeSignal').mockImplementation(function (
      this: PartitionResolver,
      envelope,
      route,
    ) {
      return envelope.body.type === 'tally' ? null : takeSignal.call(this, envelope, route);
    });
    expect(firstFailure()).toMatch(/^Seed \d+: not one room/);
  });

  test('moves sent to a new host under new numbers', () => {
    const { rebase } = Outbox.prototype;
    vi.spyOn(Outbox.prototype, 'rebase').mockImplementation(function (this: Outbox, room, lastMove, resends) {
      rebase.call(this, room, lastMove, resends);
      for (const { number, move } of this.after(0)) if (number <= lastMove) this.add(move, 0);
    });
    expect(firstFailure()).toMatch(/^Seed \d+: .* was doubled/);
  });

  test('moves not sent again to a new host', () => {
    const { rebase } = Outbox.prototype;
    vi.spyOn(Outbox.prototype, 'rebase').mockImplementation(function (this: Outbox, room, lastMove, resends) {
      const last = this.after(0).at(-1)?.number ?? 0;
      rebase.call(this, room, lastMove, resends);
      const { after } = Outbox.prototype;
      this.after = (number) => after.call(this, Math.max(number, last));
    });
    expect(firstFailure()).toMatch(/^Seed \d+: .* was lost/);
  });

  test('a rule that gives another answer in each browser', () => {
    let calls = 0;
    const unsteady: typeof chain = {
      ...chain,
      play: (state, seat, move) => ({ ...chain.play(state, seat, move), calls: calls++ }),
    };
    // In most schedules such a rule also keeps members from rejoining, which an earlier check reports.
    const mismatch = /^Seed \d+: .*(differs|correction)/;
    expect(firstFailure(new Map(SIM_GAMES).set(chain.id, unsteady), mismatch)).toMatch(mismatch);
  });
});
