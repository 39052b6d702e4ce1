import type { Limits } from './limits.ts';

export type Turn =
  /** coturn's `static-auth-secret`, from which the relay makes credentials that expire. */
  | { readonly urls: readonly string[]; readonly secret: string; readonly ttlSeconds?: number }
  /** A hosted service's fixed credentials. */
  | { readonly urls: readonly string[]; readonly username: string; readonly password: string };

/** The part of a pino logger that the relay uses. `console` will do too. */
export interface Log {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
}

export interface RelayOptions {
  /** The page's directory on this server, with both slashes. The default is `/`. */
  readonly path?: string;
  /** The page's address for invites, ending in a slash. */
  readonly publicUrl?: string;
  /** This machine's address for invites made on `localhost`; null for none. By default the relay finds it. */
  readonly lanAddress?: string | null;
  /** An empty list means none. By default only browsers outside a LAN get one, `PUBLIC_STUN`. */
  readonly stun?: readonly string[];
  readonly turn?: Turn;
  /** A `redis://` or `rediss://` URL that all relays of one site share. */
  readonly redis?: string;
  /** How many proxies stand in front. Their forwarding headers are believed, and no others. */
  readonly trustProxy?: number;
  /** Origins of pages hosted elsewhere that may use this relay, or `*`. */
  readonly allowOrigins?: readonly string[];
  readonly limits?: Partial<Limits>;
  /** By default the relay says nothing. It never logs a room id, a signal or a browser's address. */
  readonly log?: Log;
}

export interface ServerOptions extends Omit<RelayOptions, 'path'> {
  /** 0 takes any free port. */
  readonly port: number;
  /** All interfaces by default. */
  readonly host?: string;
  /** The folder of the built page. By default, the one in this package. */
  readonly pageDir?: string;
  readonly metricsPort?: number;
  readonly metricsHost?: string;
}
