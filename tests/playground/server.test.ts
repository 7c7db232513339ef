import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'playground-'));
const stateFile = join(folder, 'messages.json');
const playground = await startPlayground({ port: 0, stateFile });

afterAll(async () => {
  await playground.close();
  rmSync(folder, { recursive: true });
});

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), 'response');
  return response.resume().statusCode;
}

test.each([
  ['page', playground.url],
  ['API', `${playground.apiUrl}/v10/gateway/bot`],
])('the %s refuses other hosts and origins', async (_name, url) => {
  const authorization = `Bot ${playground.token}`;
  expect(await statusOf(url, { authorization })).toBe(200);
  for (const headers of [{ host: 'elsewhere.test' }, { origin: 'http://elsewhere.test' }, { origin: 'null' }]) {
    expect(await statusOf(url, { authorization, ...headers })).toBe(403);
    await expect(once(new WebSocket(url, { headers }), 'open')).rejects.toThrow('403');
  }
});

test("only the page's own files are served", async () => {
  for (const path of ['/tsconfig.json', '/..%2Findex.ts', '/missing.js', '/attachments/1/a.jpg']) {
    expect(await statusOf(playground.url + path)).toBe(404);
  }
});

test('a socket that talks nonsense is closed, and the server lives', async () => {
  const socket = new WebSocket(playground.url);
  await once(socket, 'open');
  socket.send('nonsense');
  await once(socket, 'close');
  expect(await statusOf(playground.url)).toBe(200);
});

test('a port in use is an error', async () => {
  const port = Number(new URL(playground.url).port);
  await expect(startPlayground({ port, stateFile })).rejects.toMatchObject({ code: 'EADDRINUSE' });
});

test('a damaged state file is named', async () => {
  const damaged = join(folder, 'damaged.json');
  writeFileSync(damaged, '[{');
  await expect(startPlayground({ port: 0, stateFile: damaged })).rejects.toThrow(`Delete ${damaged}`);
});
