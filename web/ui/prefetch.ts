import { signal } from '@preact/signals';
import type { Welcome } from '../../signaling/protocol.ts';
import { MAIN_GAME, shelf } from '../games/registry.ts';
import { loadPlayer } from '../replay/OpenReplay.tsx';
import { chunk } from './chunks.ts';

/** What the relay offers, learned before any room is entered. Null until it has answered. */
export const relayOffer = signal<Welcome | null>(null);

async function learnOffer(): Promise<void> {
  const relay = await chunk(import('../net/relay.ts'));
  // An unreachable relay is reported when it matters: on joining, or under "Connection".
  relayOffer.value = (await relay?.askRelay().catch(() => null)) ?? null;
}

/** Fetches the rest while the player types a name, so that a battle starts at once, even if the server has gone. */
export function prefetch(): void {
  void learnOffer();
  void chunk(
    Promise.all([import('../net/open.ts'), import('./room/Room.tsx'), shelf.get(MAIN_GAME)?.loadView(), loadPlayer()]),
  );
}
