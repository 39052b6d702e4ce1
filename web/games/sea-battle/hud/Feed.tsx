import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Seat } from '../../../../core/game.ts';
import { eventsAfter } from '../../../../core/games/sea-battle/queries.ts';
import { seconds } from '../../../../core/games/sea-battle/units.ts';
import type { HudProps } from '../handle.ts';
import { type Side, sideOf } from '../sides.ts';
import { nameAt } from '../words.ts';
import { commentary, watchSteps } from './commentary.ts';
import './notices.css';

const SHOWN_STEPS = seconds(6);
const MAX_SHOWN = 4;

interface Party {
  readonly name: string;
  readonly side: Side;
}

interface Sinking {
  readonly key: string;
  readonly step: number;
  readonly gunner: Party;
  readonly victim: Party;
  readonly gain: number;
}

/** The last few sinkings. */
export function Feed({ handle }: HudProps): VNode {
  const shown = useSignal<readonly Sinking[]>([]);
  useEffect(
    () =>
      watchSteps(handle, (before, now) => {
        const party = (seat: Seat): Party => ({
          name: nameAt(handle.players.peek(), seat),
          side: sideOf(now, handle.mySeat.peek(), seat),
        });
        const kept = shown.peek().filter(({ step }) => step <= now.step && now.step < step + SHOWN_STEPS);
        const fresh = eventsAfter(now, before.step)
          .filter((event) => event.type === 'sink')
          .map(({ step, gunner, victim, gain }) => ({
            key: `${step} ${victim}`,
            step,
            gunner: party(gunner),
            victim: party(victim),
            gain,
          }));
        if (fresh.length > 0 || kept.length < shown.peek().length) shown.value = [...kept, ...fresh].slice(-MAX_SHOWN);
      }),
    [handle, shown],
  );
  return (
    <ul class="sea-feed" aria-label="Sinkings">
      {shown.value.map(({ key, gunner, victim, gain }) => (
        <li key={key} class="sea-panel" data-mine={gunner.side === 'own' || victim.side === 'own'}>
          <bdi data-side={gunner.side}>{gunner.name}</bdi> sank <bdi data-side={victim.side}>{victim.name}</bdi>
          {gunner.side === 'own' && <b> +{gain}</b>}
        </li>
      ))}
    </ul>
  );
}

export function Announcer({ handle }: HudProps): VNode {
  const said = useSignal({ count: 0, text: '' });
  useEffect(
    () =>
      watchSteps(handle, (before, now) => {
        const text = commentary(before, now, handle.players.peek(), handle.mySeat.peek()).join(' ');
        if (text) said.value = { count: said.peek().count + 1, text };
      }),
    [handle, said],
  );
  // A new element each time, or the same words twice running would be said once.
  return (
    <div class="visually-hidden" aria-live="polite">
      <p key={said.value.count}>{said.value.text}</p>
    </div>
  );
}
