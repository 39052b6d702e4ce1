import type { ReadonlySignal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Seat } from '../../core/game.ts';
import type { Glimpse } from '../../core/net/glimpse.ts';
import type { ChatLine, Player, PlayerId, Table } from '../../core/room/state.ts';

/** All that a game's view knows of the world. It reads the table and asks for moves; it never changes a state. */
export interface TableHandle<State = unknown, Move = unknown, Settings = unknown> {
  /** Seats, phase, round, queue and totals. In a real-time game it changes with every step. */
  readonly table: ReadonlySignal<Table>;
  /** The last confirmed state of the game. */
  readonly state: ReadonlySignal<State>;
  /** Who sits in each seat. Unlike `table`, it changes only when they do. */
  readonly players: ReadonlySignal<readonly (Player | null)[]>;
  /** The players who have lost their link, and whose seats are held. */
  readonly away: ReadonlySignal<ReadonlySet<PlayerId>>;
  /** Null for a watcher. */
  readonly mySeat: ReadonlySignal<Seat | null>;
  /** A watcher's place in the queue for a seat, counted from 1; null if it is not waiting. */
  readonly queuePlace: ReadonlySignal<number | null>;
  /** Time until a finished drop-in table sets up its next round; null otherwise. */
  readonly nextRoundInMs: ReadonlySignal<number | null>;
  /** The recent lines that this player can see, oldest first, less those of anyone muted. */
  readonly chat: ReadonlySignal<readonly ChatLine[]>;
  /** Whether this player may change the settings for the next round. */
  readonly mayConfigure: ReadonlySignal<boolean>;

  /** For a real-time game: call it once for each drawn frame. */
  glimpse(): Glimpse<State>;
  play(move: Move): void;
  configure(settings: Settings): void;
}

/** What a folder in `web/games/` gives the page. */
export interface GameView<State = unknown, Move = unknown, Settings = unknown> {
  /** Fills the table's area (a positioned box) with the picture and the game's own panels. */
  readonly Screen: ComponentType<{ readonly handle: TableHandle<State, Move, Settings> }>;
  /** The fields of the game's settings, for use inside a form. */
  readonly SettingsFields: ComponentType<{ readonly settings: Settings; readonly onChange: (next: Settings) => void }>;
}
