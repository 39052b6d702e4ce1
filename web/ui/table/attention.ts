import { useEffect, useRef } from 'preact/hooks';
import { seatOf, type Table } from '../../../core/room/state.ts';
import { playSound } from '../../stage/sound/speaker.ts';
import type { Sound } from '../../stage/sound/synth.ts';
import type { Visit } from '../room/visit.ts';

/** Someone who is looking at the board needs only a hint. */
const WATCHING_GAIN = 0.35;

const chime = (notesHz: readonly number[]): Sound =>
  notesHz.map((hz, index) => ({ wave: 'sine', hz, gain: 0.3, delayS: index * 0.11, lengthS: 0.45 }));
const YOUR_TURN = chime([659, 988]);
const NUDGE = chime([988, 784, 988, 784]);

/** Calls a player who is in another tab back to the table. */
export function useAttention(visit: Visit, table: Table, mustMove: boolean): void {
  const me = visit.me.value.id;
  const seat = seatOf(table, me);
  const isChallenged = seat !== null && table.rematch.length > 0 && !table.rematch.includes(me);
  const call = mustMove ? 'Your turn' : isChallenged ? 'Rematch?' : null;
  useEffect(() => {
    if (call === null) return;
    const { title } = document;
    document.title = `${call} · ${title}`;
    playSound(YOUR_TURN, { gain: document.hasFocus() ? WATCHING_GAIN : 1 });
    return () => {
      document.title = title;
    };
  }, [call]);

  const nudgedAtMs = table.nudge?.seat === seat ? table.nudge.atMs : null;
  const heardAtMs = useRef(nudgedAtMs);
  useEffect(() => {
    if (nudgedAtMs !== null && nudgedAtMs !== heardAtMs.current) playSound(NUDGE);
    heardAtMs.current = nudgedAtMs;
  }, [nudgedAtMs]);
}
