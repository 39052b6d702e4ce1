/** What the package exports, for those who would rather put Flotilla on a server of their own. */
export { DEFAULT_LIMITS, type Limits } from './limits.ts';
export type { Log, RelayOptions, ServerOptions, Turn } from './options.ts';
export { type PageOptions, servePage } from './page.ts';
export * from './protocol.ts';
export { attachRelay, type Relay, type RelayStats } from './relay.ts';
export { type RunningServer, startServer } from './server.ts';
export { PUBLIC_STUN } from './welcome.ts';
