import type { VNode } from 'preact';
import { cellsOf, LENGTHS, SHIPS, type Ship } from '../../../core/games/battleship/fleet.ts';
import type { Waters } from './waters.ts';

/** For each of a ship's cells from stern to bow, whether this viewer knows it to be hit. */
function woundsOf(ship: Ship, { berths, shots }: Waters): boolean[] {
  const berth = berths[ship];
  if (!berth) return Array.from({ length: LENGTHS[ship] }, () => false);
  const wounds = cellsOf(ship, berth).map((own) => shots.some(({ cell }) => cell === own));
  return berth.down ? wounds.toReversed() : wounds;
}

function Entry({ ship, waters }: { readonly ship: Ship; readonly waters: Waters }): VNode {
  const isSunk = waters.sunk.includes(ship);
  const wounds = woundsOf(ship, waters);
  const hits = wounds.filter(Boolean).length;
  return (
    <li class={isSunk ? 'sunk' : undefined} style={{ '--length': LENGTHS[ship] }}>
      <span class="hull">
        {!isSunk && wounds.map((isHit, along) => <i key={along} data-hit={isHit || undefined} />)}
      </span>
      <span class="name">{ship}</span>
      <span class="visually-hidden">
        , {LENGTHS[ship]} cells, {isSunk ? 'sunk' : hits > 0 ? `${hits} hit` : 'afloat'}
      </span>
    </li>
  );
}

/** Which of a fleet's ships are still afloat, and how badly each is hurt. */
export function Roster(waters: Waters): VNode {
  return (
    <ul class="roster">
      {SHIPS.map((ship) => (
        <Entry key={ship} ship={ship} waters={waters} />
      ))}
    </ul>
  );
}
