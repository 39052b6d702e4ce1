import { createServer, type Server } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { answer } from './page.ts';
import type { Relay } from './relay.ts';

/** Serves Prometheus metrics, read from the relay's own counts at each scrape. */
export function createMetricsServer(relay: Relay): Server {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `flotilla_${name}`,
    help,
    registers: [registry],
  });
  const sockets = new Gauge(named('sockets', 'Sockets on this relay'));
  const rooms = new Gauge(named('rooms', 'Rooms with a socket on this relay'));
  const redisUp = relay.stats().redis === 'off' ? null : new Gauge(named('redis_up', '1 while Redis answers'));
  const joins = new Counter(named('joins_total', 'Handshakes accepted'));
  const signals = new Counter(named('signals_total', 'Signals accepted for forwarding'));
  const refusals = new Counter({ ...named('refusals_total', 'Sockets refused'), labelNames: ['reason'] });

  return createServer(async (request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return answer(response, 404, 'The metrics are at /metrics.');
    const stats = relay.stats();
    for (const counter of [joins, signals, refusals]) counter.reset();
    sockets.set(stats.sockets);
    rooms.set(stats.rooms);
    redisUp?.set(stats.redis === 'up' ? 1 : 0);
    joins.inc(stats.joins);
    signals.inc(stats.signals);
    for (const [reason, count] of Object.entries(stats.refusals)) refusals.inc({ reason }, count);
    response.setHeader('Content-Type', registry.contentType).end(await registry.metrics());
  });
}
