/** The checks of Reversi that take too long for `npm test`. Name some to run only those. */
import assert from 'node:assert/strict';
import { OPENING_BOARD } from '../../core/games/reversi/board.ts';
import { bot, type Contestant, countLeaves, ENDGAMES, exactLeads, greedy, LEAVES, wins } from './trials.ts';

const PROOFS: Record<string, () => void> = {
  leaves() {
    for (const depth of [9, 10]) {
      const leaves = countLeaves(OPENING_BOARD, 'black', depth);
      assert.equal(leaves, LEAVES[depth - 1]);
      console.log(`Depth ${depth}: ${leaves} leaves`);
    }
  },

  endgames() {
    if (ENDGAMES.length === 0) console.log('Endgames: skipped, since reversi-endgames.txt is absent');
    for (const { number, board, colour, empties, leads } of ENDGAMES) {
      assert.deepEqual(exactLeads(board, colour), leads, `endgame ${number}`);
      console.log(`Endgame ${number}, ${empties} empty squares: all ${Object.keys(leads).length} scores exact`);
    }
  },

  greedy() {
    const spentMs: number[] = [];
    const timed: Contestant = (...question) => {
      const before = process.cpuUsage();
      const square = bot('hard')(...question);
      spentMs.push(Math.round(process.cpuUsage(before).user / 1000));
      return square;
    };
    const won = wins(timed, greedy, 100);
    spentMs.sort((one, other) => one - other);
    console.log(`Hard against greedy: ${won} of 100`);
    console.log(`CPU for a move: median ${spentMs[spentMs.length >> 1]} ms, longest ${spentMs.at(-1)} ms`);
    assert.ok(won >= 98);
  },

  levels() {
    console.log(`Easy against greedy: ${wins(bot('easy'), greedy, 100)} of 100`);
    console.log(`Normal against greedy: ${wins(bot('normal'), greedy, 100)} of 100`);
    console.log(`Normal against easy: ${wins(bot('normal'), bot('easy'), 100)} of 100`);
    const won = wins(bot('hard'), bot('normal'), 10);
    console.log(`Hard against normal: ${won} of 10`);
    assert.ok(won >= 8);
  },
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PROOFS)) {
  const proof = PROOFS[name];
  assert.ok(proof, `There is no proof "${name}". Choose from: ${Object.keys(PROOFS).join(', ')}.`);
  proof();
}
