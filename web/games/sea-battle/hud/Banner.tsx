import type { VNode } from 'preact';
import { countdownSteps, phaseOf, stepsLeft } from '../../../../core/games/sea-battle/queries.ts';
import { MAX_SHIPS, seconds } from '../../../../core/games/sea-battle/units.ts';
import type { HudProps, SeaHandle } from '../handle.ts';
import { clockText, ordinal, settingsText, TEAM_NAMES, wholeSeconds } from '../words.ts';
import { useSteady } from './steady.ts';
import './notices.css';

const OPENING_STEPS = seconds(0.8);

interface Words {
  readonly headline: string;
  readonly notes: readonly string[];
}

function bannerWords(handle: SeaHandle): Words | null {
  const state = handle.state.value;
  const ship = state.ships[handle.mySeat.value ?? -1];
  if (phaseOf(state) === 'countdown') {
    const side = ship && ship.team !== null ? `You sail for Team ${TEAM_NAMES[ship.team]}` : 'You are the green ship';
    const notes = [...(ship ? [side] : []), settingsText(state.settings)];
    return { headline: String(wholeSeconds(countdownSteps(state))), notes };
  }
  if (state.step < state.startsAt + OPENING_STEPS) return { headline: 'Open fire!', notes: [] };
  if (!ship || ship.respawnAt === null) return null;
  return { headline: 'Sunk!', notes: [`Back in ${wholeSeconds(ship.respawnAt - state.step)}`] };
}

/** The large words over the sea: the countdown, and the wait after sinking. */
export function Banner({ handle }: HudProps): VNode | null {
  const words = useSteady(() => bannerWords(handle));
  if (words === null) return null;
  return (
    <div class="sea-banner">
      <strong key={words.headline}>{words.headline}</strong>
      {words.notes.map((note) => (
        <p key={note} class="sea-panel">
          {note}
        </p>
      ))}
    </div>
  );
}

export function watchingText(queuePlace: number | null): string {
  if (queuePlace === null) return 'You are watching.';
  const when = queuePlace <= MAX_SHIPS ? 'next round' : 'in a later round';
  return `All ${MAX_SHIPS} ships are taken, so you are watching. You are ${ordinal(queuePlace)} in line, and sail ${when}.`;
}

export function Watching({ handle }: HudProps): VNode {
  const left = useSteady(() => clockText(wholeSeconds(stepsLeft(handle.state.value))));
  const place = handle.queuePlace.value;
  return (
    <p class="sea-panel sea-watching">
      {watchingText(place)} {place !== null && `This one ends in ${left}.`}
    </p>
  );
}
