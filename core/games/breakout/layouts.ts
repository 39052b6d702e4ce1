/** The upper half of each wall. The lower half is the same turned half round, so no layout favours a seat. */
const HALVES = {
  breakwater: [
    '############', //
    '############',
    '############',
    '############',
  ],
  diamond: [
    '....####....', //
    '..########..',
    '.##########.',
    '############',
  ],
  channels: [
    '###.####.###', //
    '###.####.###',
    '###.####.###',
    '###.####.###',
  ],
  atoll: [
    '..########..', //
    '############',
    '###......###',
    '##...##...##',
  ],
  hourglass: [
    '############', //
    '.##########.',
    '...######...',
    '#...####...#',
  ],
  whirlpool: [
    '##########..', //
    '###.......##',
    '##..########',
    '##.######.##',
  ],
} as const;

export type Layout = keyof typeof HALVES;
export const LAYOUTS = Object.keys(HALVES) as readonly Layout[];

/** The cells that hold a brick at the start. */
export function bricksOf(layout: Layout): number[] {
  const half = [...HALVES[layout].join('')];
  return [...half, ...half.toReversed()].flatMap((mark, cell) => (mark === '#' ? [cell] : []));
}
