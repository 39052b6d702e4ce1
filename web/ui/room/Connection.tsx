import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import type { Session } from '../../net/session.ts';
import { connectionLine } from './connection-line.ts';

export function Connection({ session }: { readonly session: Session }): VNode {
  const members = useComputed(() => session.room.value?.members);
  const { tone, headline, notes } = connectionLine({
    status: session.status.value,
    route: session.route.value,
    members: members.value ?? [],
    me: session.me.value,
  });
  return (
    <p class="connection" role="status" aria-label="Connection" data-tone={tone}>
      <strong>{headline}</strong> <span>{notes.join(' ')}</span>
    </p>
  );
}
