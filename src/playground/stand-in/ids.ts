import { hash } from 'node:crypto';
import { SnowflakeUtil } from 'discord.js';

/** A new snowflake, which holds the present time. */
export function newId(): string {
  return SnowflakeUtil.generate().toString();
}

/** The same snowflake in every run, so that a bot's saved data still refers to the same things. */
export function stableId(kind: string, name: string): string {
  return (10n ** 18n + BigInt(`0x${hash('sha256', `${kind}:${name}`).slice(0, 14)}`)).toString();
}

export const GUILD_ID = stableId('guild', 'playground');

/** As on Discord, the application and its bot user share an id. */
export const BOT_ID = stableId('application', 'playground');
export const BOT_NAME = 'The Crooked Candle';
export const BOT_TOKEN = 'stand-in-token';
