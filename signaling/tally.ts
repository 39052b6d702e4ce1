/** Counts by key. It holds nothing for a key at zero, so its memory returns when the counted things have gone. */
export class Tally {
  readonly #counts = new Map<string, number>();

  /** Returns the new count. */
  add(key: string, amount = 1): number {
    const count = this.count(key) + amount;
    if (count === 0) this.#counts.delete(key);
    else this.#counts.set(key, count);
    return count;
  }

  count(key: string): number {
    return this.#counts.get(key) ?? 0;
  }

  clear(): void {
    this.#counts.clear();
  }

  get size(): number {
    return this.#counts.size;
  }
}
