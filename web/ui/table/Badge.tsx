import type { VNode } from 'preact';
import type { Player } from '../../../core/room/state.ts';
import { Icon } from '../Icon.tsx';
import './seat.css';

/** The token on a seat: a person's initial, a bot's face, or an empty ring. */
export function Badge({ player, isMe }: { readonly player: Player | null; readonly isMe: boolean }): VNode {
  const kind = !player ? 'empty' : player.bot ? 'bot' : isMe ? 'me' : 'person';
  // Drawn from an attribute, so that the letter is no part of the seat's text.
  return (
    <span
      class="badge"
      aria-hidden="true"
      data-kind={kind}
      data-initial={player?.bot ? '' : [...(player?.name ?? '')][0]}
    >
      {player?.bot && <Icon name="bot" />}
    </span>
  );
}
