import type { Seat } from '../../game.ts';
import { SEATS } from './seats.ts';

/** Doubles with each faan up to four, and from there with every third. */
export function baseOf(faan: number): number {
  return 1 << (faan <= 4 ? faan : 4 + Math.floor((faan - 4) / 3));
}

/** What each seat gains or loses. `discarder` is null for a self-drawn win. */
export function paymentsFor(faan: number, winner: Seat, discarder: Seat | null): number[] {
  const owed = (seat: Seat): number => baseOf(faan) * (discarder === null || seat === discarder ? 2 : 1);
  const takings = SEATS.reduce((sum, seat) => (seat === winner ? sum : sum + owed(seat)), 0);
  return SEATS.map((seat) => (seat === winner ? takings : -owed(seat)));
}
