// An HTTP and WebSocket server that only this machine, and no other site open in its browser, can reach.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';

export interface LoopbackServer {
  /** As `http://127.0.0.1:3000`. */
  origin: string;
  close(): Promise<void>;
}

interface Handlers {
  onRequest: RequestListener;
  onSocket(socket: WebSocket, request: IncomingMessage): void;
}

const LOCAL_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** The Host check defeats DNS rebinding; the Origin check, another site's forms, scripts and sockets. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOCAL_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Port 0 takes any free port. Rejects if the port is in use. */
export async function serveOnLoopback(port: number, { onRequest, onSocket }: Handlers): Promise<LoopbackServer> {
  const server = createServer((request, response) => {
    if (isLocal(request)) onRequest(request, response);
    else response.writeHead(403).end('Requests from other hosts and origins are refused.');
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  const sockets = new WebSocketServer({
    server,
    // Room for the largest upload, in base64.
    maxPayload: 16 * 1024 * 1024,
    verifyClient: ({ req }, answer) => answer(isLocal(req), 403),
  });
  sockets.on('connection', (socket, request) => {
    socket.on('error', () => socket.terminate());
    onSocket(socket, request);
  });

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
