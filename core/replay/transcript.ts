import type { AnyTurnGame, Games, Transcript } from '../game.ts';
import type { Player } from '../room/state.ts';
import { cleanName } from '../room/text.ts';
import { MAX_TRANSCRIPT_LENGTH } from './format.ts';
import { Reel } from './reel.ts';

/** A transcript has no times. */
const MOVE_MS = 1000;

function reelOf(game: AnyTurnGame, { moves, names }: Transcript<unknown>): Reel | string {
  const lineup = Array.from({ length: game.seats.max }, (_, seat): Player => {
    const name = cleanName(names[seat] ?? '');
    return {
      id: seat + 1,
      name: 'text' in name ? name.text : (game.side(seat, null) ?? `Player ${seat + 1}`),
      bot: null,
    };
  });
  const reel = new Reel(game, true);
  const cast = { lineup, away: [], keeper: 0 };
  reel.append({ type: 'start', seed: 0, settings: game.defaultSettings, clock: null, cast });
  for (const [index, { seat, move }] of moves.entries()) {
    const refusal = reel.append({ type: 'move', seat, move }, MOVE_MS);
    if (refusal !== null) return `Move ${index + 1} is illegal. ${refusal}`;
  }
  return reel;
}

/** The game in a text that is in some game's own notation, or what is wrong with it; null if no game knows it. */
export function readTranscript(games: Games, text: string): Reel | string | null {
  if (text.length > MAX_TRANSCRIPT_LENGTH) return null;
  for (const game of games.values()) {
    if (game.pace !== 'turns') continue;
    const transcript = game.readTranscript?.(text) ?? null;
    if (transcript === null) continue;
    const reel = typeof transcript === 'string' ? transcript : reelOf(game, transcript);
    return typeof reel === 'string' ? `This ${game.title} transcript cannot be played. ${reel}` : reel;
  }
  return null;
}
