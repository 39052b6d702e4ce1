export interface Rate {
  readonly perSecond: number;
  readonly burst: number;
}

/** A token bucket that is told the time. */
export class Budget {
  readonly #rate: Rate;
  #left: number;
  #atMs = -Infinity;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Takes `cost` if there is that much. */
  spend(nowMs: number, cost = 1): boolean {
    this.#left = Math.min(this.#rate.burst, this.#left + ((nowMs - this.#atMs) * this.#rate.perSecond) / 1000);
    this.#atMs = nowMs;
    if (cost > this.#left) return false;
    this.#left -= cost;
    return true;
  }
}
