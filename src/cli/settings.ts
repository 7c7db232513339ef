import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import type { Shards } from '../store/shards.ts';
import { Failure } from './failure.ts';

const PORT_RULE = 'must be a whole number from 0 to 65535';
const MOST_SHARDS = 4096;
const COUNT_RULE = `must be a whole number from 1 to ${MOST_SHARDS}`;

const environment = z.object({
  DISCORD_TOKEN: z
    .string()
    .regex(
      /^(Bot )?[\w.-]+$/,
      "has a space, quotation mark or other character that no token has. Paste it afresh from your application's Bot page",
    )
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address, such as https://discord.com/api' })
    .optional(),
  DATA_DIR: z
    .string()
    .regex(/^[^~“”„‘’]/, 'begins with ~ or a curly quotation mark. Write the path out in full, without either')
    .default('data'),
  PORT: z.string().regex(/^\d+$/, PORT_RULE).transform(Number).pipe(z.number().max(65535, PORT_RULE)).default(7427),
  SHARD_IDS: z
    .string()
    .regex(/^\d+( *, *\d+)*$/, 'must be whole numbers with commas between them, such as 0,1')
    .transform((list) => list.split(',').map(Number))
    .refine((ids) => new Set(ids).size === ids.length, 'names a shard twice')
    .optional(),
  SHARD_COUNT: z
    .string()
    .regex(/^\d+$/, COUNT_RULE)
    .transform(Number)
    .pipe(z.number(COUNT_RULE).min(1, COUNT_RULE).max(MOST_SHARDS, COUNT_RULE))
    .optional(),
});

export interface Settings {
  token?: string;
  apiUrl?: string;
  port: number;
  /** Without them, the process has every server, in as many shards as Discord recommends. */
  shards?: Shards;
  /** The playground's inn is kept apart from those of real servers. */
  folders: { inns: string; playground: string };
}

function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  try {
    return parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (error) {
    const cause =
      error instanceof TypeError ? 'is not UTF-8. Save it again with that encoding' : `cannot be read (${error})`;
    throw new Failure(`${path} ${cause}.`);
  }
}

function shardsOf(ids: number[] | undefined, count: number | undefined): Shards | undefined {
  if (!count) {
    if (ids) throw new Failure('SHARD_IDS needs SHARD_COUNT, the number of shards in all processes together.');
    return undefined;
  }
  if (ids?.some((id) => id >= count))
    throw new Failure(`SHARD_IDS must each be below SHARD_COUNT: from 0 to ${count - 1}.`);
  return { ids: ids ?? Array.from({ length: count }, (_, id) => id), count };
}

/** The environment wins over the file. An empty value is no value. */
export function readSettings(env: NodeJS.ProcessEnv = process.env, envFile = '.env'): Settings {
  const given = [readEnvFile(envFile), env].flatMap(Object.entries).map(([name, value]) => [name, value?.trim()]);
  const { data, error } = environment.safeParse(Object.fromEntries(given.filter(([, value]) => value)));
  if (error) throw new Failure(error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
  const folder = resolve(data.DATA_DIR);
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL?.replace(/\/+$/, ''),
    port: data.PORT,
    shards: shardsOf(data.SHARD_IDS, data.SHARD_COUNT),
    folders: { inns: join(folder, 'inns'), playground: join(folder, 'playground') },
  };
}
