import * as v from 'valibot';
import type { Agent, Seat, Secret } from '../../game.ts';
import { required } from '../../required.ts';
import { audit } from './audit.ts';
import { claimFor, turnFor } from './bot/bot.ts';
import { type Decision, deciders, PASS } from './hand.ts';
import { attend } from './match.ts';
import { keeperMayDecide, keeperMayPass } from './moves.ts';
import { at } from './seats.ts';
import { callsOf, type Sight } from './sight.ts';
import { dealing, type MahjongMove, type MahjongState, partyOf, sitterIs } from './state.ts';
import { concealedOf } from './wall.ts';

/** What the seat's player knows; null in a browser that cannot read their tiles. */
export function sightOf({ deal, hand, settings }: MahjongState, seat: Seat, entropy: string): Sight | null {
  const unseal = dealing.unsealer(deal, seat, entropy);
  return unseal && { hand, settings, seat, tiles: concealedOf(hand, seat, unseal) };
}

/** After a chow or pung no tile was just drawn, and the one that came last stands in for it. */
function lateDiscard({ tiles }: Sight): Decision {
  return { type: 'discard', tile: required(tiles.at(-1), 'a tile to discard') };
}

function keep(state: MahjongState, entropy: string): MahjongMove | null {
  const { deal, hand, settings } = state;
  const { phase } = hand;
  const opening = dealing.opening(deal, entropy);
  if (opening === null) return { type: 'open', opening };
  const { fault, concealed, dealer } = audit(hand, settings, dealing.wall(deal, opening, settings.flowers));
  if (fault || phase.kind === 'ended') return { type: 'open', opening };
  if (phase.kind === 'draw') return { type: 'give', wall: hand.wall, lot: dealer.take(phase.seat, phase.draw).lot };

  const sight = (seat: Seat): Sight => ({ hand, settings, seat, tiles: at(concealed, seat) });
  if (phase.kind === 'turn') {
    const { seat } = phase;
    if (!keeperMayDecide(state, seat)) return null;
    const playsOn = sitterIs(state, seat, 'absent', 'bot');
    const decision = playsOn ? turnFor(sight(seat), 'normal', state.turn) : lateDiscard(sight(seat));
    return { type: 'decide-for', seat, decision };
  }
  // Someone who is only reloading keeps every claim that they have.
  const passes = (seat: Seat): boolean =>
    sitterIs(state, seat, 'absent', 'bot') ? claimFor(sight(seat)).type === 'pass' : callsOf(sight(seat)).length === 0;
  const seats = deciders(hand).filter((seat) => keeperMayPass(state, seat) && passes(seat));
  if (seats.length > 0) return { type: 'pass-for', seats };
  const seat = deciders(hand).find((other) => keeperMayDecide(state, other));
  return seat === undefined ? null : { type: 'decide-for', seat, decision: claimFor(sight(seat)) };
}

function act(state: MahjongState, seat: Seat, { entropy }: Secret<never>): MahjongMove | null {
  const { stage, hand, keeper } = state;
  if (stage.kind === 'result' || (seat !== keeper && sitterIs(state, seat, 'bot'))) return null;
  const move = dealing.act(state.deal, partyOf(state), seat, entropy);
  if (move) return { type: 'dealing', move };
  if (stage.kind === 'shuffle') return null;
  if (seat === keeper) return keep(state, entropy);
  if (hand.phase.kind !== 'claims' || !deciders(hand).includes(seat)) return null;
  const sight = sightOf(state, seat, entropy);
  return sight && callsOf(sight).length === 0 ? PASS : null;
}

export const agent: Agent<MahjongState, MahjongMove, never> = { noteSchema: v.never(), attend, act };
