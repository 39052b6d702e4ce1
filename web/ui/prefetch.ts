import { effect, signal } from '@preact/signals';
import type { Welcome } from '../../signaling/protocol.ts';
import { MAIN_GAME, shelf } from '../games/registry.ts';
import { loadPlayer } from '../replay/OpenReplay.tsx';
import { chunk } from './chunks.ts';
import { screen } from './navigation.ts';

/** What the relay offers, learned before any room is entered. Null until it has answered. */
export const relayOffer = signal<Welcome | null>(null);

async function learnOffer(): Promise<void> {
  const relay = await chunk(import('../net/relay.ts'));
  // An unreachable relay is reported when it matters: on joining, or under "Connection".
  relayOffer.value = (await relay?.askRelay().catch(() => null)) ?? null;
}

function isJoining(): boolean {
  const now = screen.value;
  return now.is === 'loading' || (now.is === 'session' && now.session.status.value.standing.is === 'joining');
}

/** Fetches the rest while the player types a name, so that a battle starts at once, even if the server has gone. */
export async function prefetch(): Promise<void> {
  void learnOffer();
  await chunk(Promise.all([import('../net/open.ts'), import('./room/Room.tsx')]));
  // Pixi is the largest part, and would slow down a join that is under way.
  effect(function (this: { dispose(): void }) {
    if (isJoining()) return;
    this.dispose();
    void chunk(Promise.all([shelf.get(MAIN_GAME)?.loadView(), screen.peek().is === 'home' && loadPlayer()]));
  });
}
