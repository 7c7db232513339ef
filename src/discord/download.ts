import type { Attachment } from 'discord.js';

const PATIENCE = 20_000;

/** Fetches the address that Discord gave and no other. A size that is known to be too large is not fetched at all. */
export async function download({ url, size }: Attachment, mostBytes: number): Promise<Buffer | 'too-large' | 'failed'> {
  if (size > mostBytes) return 'too-large';
  try {
    const { ok, body } = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(PATIENCE) });
    if (!ok) return 'failed';
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of body ?? []) {
      length += chunk.length;
      if (length > mostBytes) return 'too-large';
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return 'failed';
  }
}
