// The playground: the stand-in for Discord, with a web page as its client.
import { readHistory, recordHistory } from './history.ts';
import { serveOnLoopback } from './loopback.ts';
import { servePageFile } from './page-files.ts';
import { Backend } from './stand-in/backend.ts';
import { BOT_TOKEN, GUILD_ID } from './stand-in/ids.ts';
import { Visitor } from './visitor.ts';

export interface PlaygroundOptions {
  /** 0 takes any free port. */
  port: number;
  /** Where messages are kept between runs. */
  stateFile: string;
}

export interface Playground {
  /** The address of the page. */
  url: string;
  /** For discord.js's `rest.api`. */
  apiUrl: string;
  token: string;
  close(): Promise<void>;
}

export async function startPlayground({ port, stateFile }: PlaygroundOptions): Promise<Playground> {
  const history = readHistory(stateFile);
  // Closes the backend again if the page's port turns out to be taken.
  await using opened = new AsyncDisposableStack();
  const backend = opened.adopt(await Backend.start(), (started) => started.close());
  const { users, channels, commands, messages } = backend;

  const firstPlayer = users.join('Ann', false);
  for (const name of ['Bram', 'Cleo', 'Dov']) users.join(name, false);
  users.join('Admin', true);
  channels.startThread(channels.of(GUILD_ID).at(-1)?.id ?? '', 'plot');
  for (const message of history) messages.save(message);
  opened.defer(recordHistory(messages, stateFile));

  const visitors = new Set<Visitor>();
  commands.on('registered', () => {
    for (const visitor of visitors) visitor.showCommands();
  });
  messages.on('saved', (message) => {
    for (const visitor of visitors) visitor.showSaved(message);
  });
  messages.on('deleted', (message) => {
    for (const visitor of visitors) visitor.showDeleted(message);
  });

  const page = await serveOnLoopback(port, {
    onRequest: (request, response) => backend.serveAttachment(request, response) || servePageFile(request, response),
    onSocket(socket, { url = '' }) {
      const userId = new URLSearchParams(url.split('?')[1]).get('as') ?? '';
      const visitor = new Visitor(socket, backend, users.get(userId) ?? firstPlayer);
      visitors.add(visitor);
      socket.on('close', () => visitors.delete(visitor));
    },
  });
  opened.defer(page.close);

  const running = opened.move();
  return { url: page.origin, apiUrl: backend.apiUrl, token: BOT_TOKEN, close: () => running.disposeAsync() };
}
