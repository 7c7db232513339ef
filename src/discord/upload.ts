// Sends a request's files as one buffer. When undici streams a FormData itself, the memory of each file is never freed.
import { DefaultRestOptions, type RESTOptions } from 'discord.js';

const BOUNDARY = `crooked-candle-${crypto.randomUUID()}`;

async function partOf([name, value]: [string, string | File]): Promise<Uint8Array[]> {
  const head = `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"`;
  if (typeof value === 'string') return [Buffer.from(`${head}\r\n\r\n${value}\r\n`)];
  const filename = value.name.replaceAll(/["\r\n]/g, encodeURIComponent);
  const type = value.type || 'application/octet-stream';
  return [
    Buffer.from(`${head}; filename="${filename}"\r\nContent-Type: ${type}\r\n\r\n`),
    await value.bytes(),
    Buffer.from('\r\n'),
  ];
}

export const makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
  if (!(init.body instanceof FormData)) return DefaultRestOptions.makeRequest(url, init);
  const parts = await Promise.all(Array.from(init.body as FormData, partOf));
  const body = Buffer.concat([...parts.flat(), Buffer.from(`--${BOUNDARY}--\r\n`)]);
  const headers = { ...init.headers, 'Content-Type': `multipart/form-data; boundary=${BOUNDARY}` };
  return DefaultRestOptions.makeRequest(url, { ...init, body, headers });
};
