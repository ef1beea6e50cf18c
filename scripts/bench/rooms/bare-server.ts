// The baseline: passes whatever one `ws` client sends to all the others.
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0, backlog: 2048 });
server.on('listening', () => console.log(`port ${(server.address() as AddressInfo).port}.`));
server.on('connection', (sender) =>
  sender.on('message', (message) => {
    for (const client of server.clients) {
      if (client !== sender) client.send(message, { binary: false });
    }
  }),
);
