import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';
import { BUILT_PAGE } from './installation.ts';
import type { RelayOptions, ServerOptions } from './options.ts';
import { namedOrigin } from './request.ts';

export type PageOptions = Pick<RelayOptions, 'path' | 'publicUrl' | 'trustProxy'> & Pick<ServerOptions, 'pageDir'>;

const SECURITY_HEADERS = {
  'Content-Security-Policy': [
    "default-src 'self'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
  ].join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=()',
};

/** Vite names everything under `assets/` by its content. */
const FOR_GOOD = 'public, max-age=31536000, immutable';

const PREVIEW_ADDRESS = /(<meta\s+(?:property|name)="(?:og:image|og:url|twitter:image)"\s+content=")([^"]*)/g;

export function answer(response: ServerResponse, status: number, body: string | object): void {
  const isText = typeof body === 'string';
  response.writeHead(status, {
    'Content-Type': isText ? 'text/plain; charset=utf-8' : 'application/json',
    'Cache-Control': 'no-store',
  });
  response.end(`${isText ? body : JSON.stringify(body)}\n`);
}

/** Messengers unfurl only absolute addresses, which the build cannot know. */
function withAbsolutePreview(html: string, base: string): string {
  return html.replace(PREVIEW_ADDRESS, (_, tag: string, address: string) => {
    const absolute = new URL(address, base).href;
    return tag + absolute.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  });
}

/** Serves the built page under `options.path`. */
export function servePage(options: PageOptions = {}): RequestListener {
  const { pageDir = BUILT_PAGE, path = '/' } = options;
  const serveFile = sirv(pageDir, {
    // This looks at the disk for each request, so a rebuild under a running server does no harm.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    extensions: [],
    setHeaders: (response, file) =>
      response.setHeader('Cache-Control', file.startsWith('/assets/') ? FOR_GOOD : 'no-cache'),
    onNoMatch: (_, response) => answer(response, 404, 'There is no such page here.'),
  });

  async function serveHtml(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const origin = namedOrigin(request, options)?.origin;
    const base = options.publicUrl ?? (origin && origin + path);
    const source = await readFile(join(pageDir, 'index.html'), 'utf8');
    const html = base ? withAbsolutePreview(source, base) : source;
    const gzip = request.headers['accept-encoding']?.includes('gzip');
    response.writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Cache-Control': 'no-cache',
      Vary: 'Accept-Encoding',
      ...(gzip && { 'Content-Encoding': 'gzip' }),
    });
    response.end(gzip ? gzipSync(html) : html);
  }

  return (request, response) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    const [pathname = ''] = (request.url ?? '').split('?');
    const file = pathname.slice(path.length);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      answer(response.setHeader('Allow', 'GET, HEAD'), 405, 'This server only serves a page.');
    } else if (`${pathname}/` === path) {
      // The page's relative addresses need the slash.
      response.writeHead(308, { Location: path }).end();
    } else if (!pathname.startsWith(path)) {
      answer(response, 404, 'There is no such page here.');
    } else if (file === '' || file === 'index.html') {
      serveHtml(request, response).catch(() => answer(response, 503, 'The page is not built. Run "npm run build".'));
    } else if (file === 'config.json') {
      // A page that the relay serves uses that relay.
      answer(response, 200, {});
    } else {
      request.url = `/${file}`;
      // sirv throws on a range that ends before it starts, and the page has nothing worth resuming.
      delete request.headers.range;
      serveFile(request, response);
    }
  };
}
