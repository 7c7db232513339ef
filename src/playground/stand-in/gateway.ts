// The WebSocket over which a bot logs in and receives events.
import { EventEmitter } from 'node:events';
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { BOT_ID, BOT_TOKEN, GUILD_ID, newId } from './ids.ts';

const HEARTBEAT_MS = 41_250;
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

const packetSchema = z.object({ op: z.int(), d: z.unknown() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});

/** What a bot is told when it logs in. */
export interface Welcome {
  url: string;
  user: object;
  guild: object;
}

class Session {
  #sequence = 0;
  readonly socket: WebSocket;

  constructor(socket: WebSocket) {
    this.socket = socket;
  }

  send(op: GatewayOpcodes, data: unknown = null): void {
    this.socket.send(JSON.stringify({ op, d: data }));
  }

  dispatch(event: string, data: object): void {
    this.socket.send(JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data }));
  }
}

export class Gateway extends EventEmitter<{ connected: [] }> {
  /** The sessions whose shard holds the guild. */
  readonly #listening = new Set<Session>();

  get connected(): boolean {
    return this.#listening.size > 0;
  }

  dispatch(event: string, data: object): void {
    for (const session of this.#listening) session.dispatch(event, data);
  }

  accept(socket: WebSocket, welcome: Welcome): void {
    const session = new Session(socket);
    socket.on('close', () => this.#listening.delete(session));
    socket.on('message', (text) => {
      try {
        this.#receive(session, packetSchema.parse(JSON.parse(text.toString())), welcome);
      } catch {
        socket.close(GatewayCloseCodes.DecodeError);
      }
    });
    session.send(GatewayOpcodes.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  #receive(session: Session, { op, d: data }: z.infer<typeof packetSchema>, welcome: Welcome): void {
    if (op === GatewayOpcodes.Heartbeat) session.send(GatewayOpcodes.HeartbeatAck);
    // Discord may always decline to resume, and the bot then logs in afresh.
    else if (op === GatewayOpcodes.Resume) session.send(GatewayOpcodes.InvalidSession, false);
    else if (op === GatewayOpcodes.Identify) {
      const { token, intents, shard } = identifySchema.parse(data);
      if (token !== BOT_TOKEN) session.socket.close(GatewayCloseCodes.AuthenticationFailed);
      else if (intents & PRIVILEGED_INTENTS) session.socket.close(GatewayCloseCodes.DisallowedIntents);
      else this.#logIn(session, shard, welcome);
    }
  }

  #logIn(session: Session, [shardId, shardCount]: [number, number], { url, user, guild }: Welcome): void {
    const holdsGuild = (BigInt(GUILD_ID) >> 22n) % BigInt(shardCount) === BigInt(shardId);
    session.dispatch('READY', {
      v: 10,
      user,
      guilds: holdsGuild ? [{ id: GUILD_ID, unavailable: true }] : [],
      session_id: newId(),
      resume_gateway_url: url,
      shard: [shardId, shardCount],
      application: { id: BOT_ID, flags: 0 },
    });
    if (!holdsGuild) return;
    session.dispatch('GUILD_CREATE', guild);
    this.#listening.add(session);
    this.emit('connected');
  }
}
