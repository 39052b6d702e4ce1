export const WIND_NAMES = ['East', 'South', 'West', 'North'] as const;

/** Points as a gain or a loss: "+32", "−8", "0". */
export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `${points > 0 ? '+' : ''}${points}`;
}
