import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'dotenv';
import { z } from 'zod';
import { Failure } from './failure.ts';

const PORT_RULE = 'must be a whole number from 0 to 65535';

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
});

export interface Settings {
  token?: string;
  apiUrl?: string;
  port: number;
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
    folders: { inns: join(folder, 'inns'), playground: join(folder, 'playground') },
  };
}
