/** What the answers alone tell of a fleet. The bots aim by it, and the page draws wrecks by it. */
import type { Shot } from './answers.ts';
import { BERTHS, type Berth, CELLS, type Cell, cellsOf, eachShip, gapBetween, SHIPS, type Ship } from './fleet.ts';

export interface Site {
  readonly berth: Berth;
  readonly cells: readonly Cell[];
  /** The cells that touch it. */
  readonly rim: readonly Cell[];
}

export interface Chart {
  /** Where each ship can lie. A sunk one can have several sites, if other hits are in line with it. */
  readonly sites: Readonly<Record<Ship, readonly Site[]>>;
  readonly sunk: readonly Ship[];
}

let allSites: Readonly<Record<Ship, readonly Site[]>> | undefined;

function siteOf(ship: Ship, berth: Berth): Site {
  const cells = cellsOf(ship, berth);
  const rim = CELLS.filter((cell) => !cells.includes(cell) && cells.some((own) => gapBetween(own, cell) === 1));
  return { berth, cells, rim };
}

/** The cells that a ship covers wherever among its sites it lies. */
export function certainCells(sites: readonly Site[]): readonly Cell[] {
  return sites[0]?.cells.filter((cell) => sites.every(({ cells }) => cells.includes(cell))) ?? [];
}

/** Takes the cells that are certain for one ship away from the others, until that tells nothing more. */
function narrow(sites: Chart['sites']): Chart['sites'] {
  const owners: (Ship | undefined)[] = CELLS.map(() => undefined);
  for (const ship of SHIPS) for (const cell of certainCells(sites[ship])) owners[cell] = ship;
  const fewer = eachShip((ship) =>
    sites[ship].filter(({ cells }) => cells.every((cell) => (owners[cell] ?? ship) === ship)),
  );
  return SHIPS.some((ship) => fewer[ship].length < sites[ship].length) ? narrow(fewer) : sites;
}

/** `shots` are those at one fleet, in order. */
export function chartOf(shots: readonly Shot[], apart: boolean): Chart {
  allSites ??= eachShip((ship) => BERTHS[ship].map((berth) => siteOf(ship, berth)));
  const everySite = allSites;
  const shotAt: (Shot | undefined)[] = CELLS.map(() => undefined);
  for (const shot of shots) shotAt[shot.cell] = shot;
  const isHit = (cell: Cell): boolean => (shotAt[cell]?.answer ?? 'miss') !== 'miss';

  const sites = eachShip((ship) => {
    const sinking = shots.findIndex(({ answer }) => answer === ship);
    const last = shots[sinking]?.cell;
    const earlier = new Set(
      shots.slice(0, Math.max(sinking, 0)).flatMap(({ cell, answer }) => (answer === 'hit' ? cell : [])),
    );
    const fits = ({ cells }: Site): boolean =>
      last === undefined
        ? cells.every((cell) => (shotAt[cell]?.answer ?? 'hit') === 'hit') && !cells.every(isHit)
        : cells.includes(last) && cells.every((cell) => cell === last || earlier.has(cell));
    return everySite[ship].filter((site) => fits(site) && !(apart && site.rim.some(isHit)));
  });
  return { sites: narrow(sites), sunk: SHIPS.filter((ship) => shots.some(({ answer }) => answer === ship)) };
}

/** The sunk ships that can lie in only one place. */
export function wrecksOf({ sites, sunk }: Chart): Partial<Record<Ship, Berth>> {
  return Object.fromEntries(sunk.flatMap((ship) => (sites[ship].length === 1 ? [[ship, sites[ship][0]?.berth]] : [])));
}
