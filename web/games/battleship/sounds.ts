import type { Seat } from '../../../core/game.ts';
import { playSound } from '../../stage/sound/speaker.ts';
import type { Cue } from './gunfire.ts';

const OTHERS_GAIN = 0.6;

export function soundCue(cue: Cue, mySeat: Seat | null): void {
  if (cue.kind === 'jump') return;
  const mine = (cue.kind === 'fire' ? cue.shell : cue.shot).by === mySeat;
  const gain = mine ? 1 : OTHERS_GAIN;
  if (cue.kind === 'fire') playSound('gun', { gain });
  else if (cue.shot.answer === 'miss') playSound('splash', { gain });
  else {
    const sank = cue.shot.answer !== 'hit';
    playSound(sank ? 'sinking' : 'hit');
    if (mine) playSound(sank ? 'bell' : 'score');
    else if (mySeat !== null) playSound('clang');
  }
}
