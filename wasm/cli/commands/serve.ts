// `credence serve`: the built page, on loopback.
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { CredenceError } from '../../bindings/engine/errors.js';
import { fileError } from '../../readers/files/disk.js';
import { SITE_HEADERS } from '../site.js';
import { parseNumber } from '../options.js';

const SITE = fileURLToPath(new URL('../../../dist', import.meta.url));
const HOST = '127.0.0.1';
const USUAL_PORT = 7354;

const HEADERS = new Map([
  ...SITE_HEADERS,
  ['X-Content-Type-Options', 'nosniff'],
  ['Cache-Control', 'no-cache'],
]);

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    throw fileError(`serve on port ${port}`, error);
  }
}

async function serve({ port }: { port?: number }): Promise<void> {
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port < 65536)) {
    throw new CredenceError('bad-option', 'port must be a whole number from 0 to 65535.');
  }
  const { default: sirv } = await import('sirv');
  // sirv lists the folder once and serves from that list, so no path can lead outside it.
  const site = sirv(SITE, { etag: true });
  const server = createServer((request, response) => {
    site(request, response.setHeaders(HEADERS));
  });
  if (port === undefined) await listen(server, USUAL_PORT).catch(() => listen(server, 0));
  else await listen(server, port);
  console.log(`Credence is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the page on this computer')
    .option('--port <n>', `0 picks a free one (default: ${USUAL_PORT} if it is free)`, parseNumber)
    .action(serve);
}
