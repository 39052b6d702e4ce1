/** A relay in a process of its own, which answers each line on its input with its sockets and its live heap. */
import { createInterface } from 'node:readline';
import { startServer } from '../../signaling/index.ts';

const turn = { urls: ['turn:127.0.0.1'], secret: 'so that each socket has a renewal timer' };
const server = await startServer({ port: 8314, host: '127.0.0.1', stun: [], turn, trustProxy: 1 });
for await (const _ of createInterface(process.stdin)) {
  globalThis.gc?.();
  console.log(JSON.stringify({ ...server.stats(), heapBytes: process.memoryUsage().heapUsed }));
}
