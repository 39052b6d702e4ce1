import type { Games } from '../game.ts';
import type { Keyring } from './keyring.ts';
import type { Links } from './links.ts';
import type { Outbox } from './outbox.ts';
import type { Moment } from './ports.ts';
import type { Post } from './post.ts';

/** The parts of a node that outlast its roles: a member hosts, follows and seeks by turns with the same ones. */
export interface Context {
  readonly moment: Moment;
  readonly games: Games;
  readonly keyring: Keyring;
  readonly links: Links;
  readonly post: Post;
  readonly outbox: Outbox;
}
