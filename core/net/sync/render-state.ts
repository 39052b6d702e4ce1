import type { Between } from '../../between.ts';

export type { Between };

/** What a real-time view draws at one instant. */
export interface RenderState<State> {
  /**
   * Confirmed frames, played back a step or two late so that they come evenly. Everyone else is drawn from these.
   * Through the relay a frame that has not come yet is taken to be empty, so a late move can revise the last two steps.
   */
  readonly confirmed: Between<State>;
  /**
   * The last confirmed state with this member's pending moves replayed on it, up to the step in which a move made
   * now will land. A move shows in `to` as soon as it is made. Only the member's own piece is drawn from this.
   */
  readonly predicted: Between<State>;
}
