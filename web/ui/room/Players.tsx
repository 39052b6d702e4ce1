import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { isPresent } from '../../../core/room/state.ts';
import type { Session } from '../../net/session.ts';

/** Above this, shells land noticeably later than they were aimed. */
const SLOW_PING_MS = 200;

export function Players({ session }: { readonly session: Session }): VNode {
  const members = useComputed(() => session.room.value?.members).value ?? [];
  const host = useComputed(() => session.room.value?.host).value;
  return (
    <div class="players">
      <h2>
        Players <span>{members.length}</span>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it */}
      <ul aria-label="Players" tabIndex={0}>
        {members.map((member) => {
          const ping = member.id === host ? 0 : session.pings.value.get(member.id);
          const mine = member.id === session.me.value;
          return (
            <li key={member.id} data-mine={mine} data-away={!isPresent(member)}>
              <bdi>{member.name}</bdi>
              {mine && <span class="tag"> (you)</span>}
              {member.id === host && <span class="tag host"> (host)</span>}{' '}
              <span class="ping" data-slow={(ping ?? 0) > SLOW_PING_MS}>
                {isPresent(member) ? ping !== undefined && `${Math.round(ping)} ms` : 'away'}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
