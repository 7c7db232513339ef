// Files that members give to the bot, each at a signed address that does not last.
import { createHmac, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { newId } from './ids.ts';

export const UPLOAD_LIMIT = 10 * 1024 * 1024;
const LIFETIME_MS = 24 * 3_600_000;

export interface Upload {
  name: string;
  /** A string stands for its UTF-8. */
  bytes: Uint8Array | string;
  /** What the bot is told, if not the truth. */
  size?: number;
}

export class Uploads {
  /** Where they are served from. */
  origin = '';
  readonly #key = randomBytes(32);
  /** By path and query, so that an address is of no use without its signature. */
  readonly #byAddress = new LRUCache<string, Buffer>({
    ttl: LIFETIME_MS,
    maxSize: 10 * UPLOAD_LIMIT,
    sizeCalculation: (bytes) => bytes.length + 1024,
  });

  /** Returns the attachment as a bot is told of it. */
  add({ name, bytes: given, size }: Upload): { id: string; [field: string]: unknown } {
    const bytes = Buffer.from(given);
    if (bytes.length > UPLOAD_LIMIT) throw new Error(`${name} is too large: a file may have 10 MB.`);
    const id = newId();
    const [is, ex] = [0, LIFETIME_MS].map((later) => Math.floor((Date.now() + later) / 1000).toString(16));
    const unsigned = `/ephemeral-attachments/${id}/${encodeURIComponent(name)}?ex=${ex}&is=${is}`;
    const address = `${unsigned}&hm=${createHmac('sha256', this.#key).update(unsigned).digest('hex')}`;
    this.#byAddress.set(address, bytes);
    const url = this.origin + address;
    return { id, filename: name, size: size ?? bytes.length, url, proxy_url: url, ephemeral: true };
  }

  at(address: string): Buffer | undefined {
    return this.#byAddress.get(address);
  }

  expireAll(): void {
    this.#byAddress.clear();
  }
}
