import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/**
 * Answers requests from a folder of built files.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function siteHandler(folder) {
  const files = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      const lasting = path.includes('/immutable/');
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  return (request, response) => {
    // A page's links are relative, so they work only from its address with the closing slash.
    const page = /^(\/[a-z]+)(\?[!-~]*)?$/.exec(request.url ?? '');
    if (page) response.writeHead(308, { Location: `.${page[1]}/${page[2] ?? ''}` }).end();
    else files(request, response);
  };
}

/**
 * @param {import('node:http').RequestListener} handler
 * @param {number} port
 * @param {string} host
 * @returns {Promise<{ server: import('node:http').Server, port: number }>}
 */
export async function listen(handler, port, host) {
  const server = createServer(handler).listen(port, host);
  await once(server, 'listening');
  const address = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { server, port: address.port };
}
