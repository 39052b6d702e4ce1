import * as v from 'valibot';
import type { Seat } from '../../game.ts';
import { required } from '../../required.ts';
import { integer } from '../../schemas.ts';

export const SEATS: readonly Seat[] = [0, 1, 2, 3];
export const seatSchema = integer(0, 3);

export const seatAfter = (seat: Seat, steps = 1): Seat => (seat + steps) % 4;
/** How many turns `to` comes after `from`. From the dealer, it is the seat's wind. */
export const stepsBetween = (from: Seat, to: Seat): number => (to - from + 4) % 4;
/** The other three, in the order of play. */
export const seatsAfter = (seat: Seat): Seat[] => [1, 2, 3].map((steps) => seatAfter(seat, steps));

export function perSeat<Input, Item>(
  item: v.GenericSchema<Input, Item>,
): v.GenericSchema<readonly Input[], readonly Item[]> {
  return v.pipe(v.array(item), v.length(SEATS.length));
}

export function at<Item>(items: readonly Item[], seat: Seat): Item {
  return required(items[seat], 'an entry for each seat');
}
