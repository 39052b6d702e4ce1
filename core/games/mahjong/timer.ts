import type { Timer } from '../../game.ts';
import { deciders } from './hand.ts';
import { awaitedBetweenHands, dealAgain, startPlay } from './match.ts';
import { decided, PASS } from './moves.ts';
import { type MahjongState, sitterIs } from './state.ts';

/** Shares come by themselves, so this has only to outlast a reload. */
const SHARE_MS = 15_000;
/** Long enough to read the score sheet. A table with no limit on turns has none here. */
const RESULT_MS = 60_000;
/** The keeper plays for an absent player at about a bot's pace. */
const ABSENT_TURN_MS = 1000;

const inMs = (seconds: number | null): number | null => (seconds === null ? null : 1000 * seconds);

function limitMs(state: MahjongState): number | null {
  const { stage, settings, hand } = state;
  if (stage.kind === 'shuffle') return awaitedBetweenHands(state).includes(state.keeper) ? null : SHARE_MS;
  if (stage.kind === 'result') return stage.last || settings.turnSeconds === null ? null : RESULT_MS;
  if (hand.phase.kind === 'claims') return inMs(settings.claimSeconds);
  if (hand.phase.kind !== 'turn' || stage.overdue) return null;
  return sitterIs(state, hand.phase.seat, 'absent') ? ABSENT_TURN_MS : inMs(settings.turnSeconds);
}

function expire(before: MahjongState): MahjongState {
  const { stage, hand, keeper } = before;
  const late = stage.kind === 'play' ? deciders(hand) : awaitedBetweenHands(before);
  const sitters = before.sitters.map((sitter, seat) =>
    sitter.is === 'away' && late.includes(seat) && seat !== keeper ? { ...sitter, is: 'absent' as const } : sitter,
  );
  const state = { ...before, sitters };
  if (stage.kind === 'shuffle') return startPlay(state);
  if (stage.kind === 'result') return dealAgain(state);
  // Only the keeper knows which tile was just drawn, so a late discard is left to it.
  return hand.phase.kind === 'claims'
    ? decided(state, late, PASS, keeper)
    : { ...state, stage: { kind: 'play', overdue: true } };
}

export const timer: Timer<MahjongState> = { limitMs, expire };
