// The WebSocket over which a bot logs in and receives events, in as many shards as it likes.
import { EventEmitter } from 'node:events';
import { GatewayCloseCodes as Close, GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { BOT_ID, BOT_TOKEN } from './ids.ts';
import { Session, type Shard } from './session.ts';
import { BOT_USER } from './users.ts';

const HEARTBEAT_MS = 41_250;
const MOST_GUILDS_A_SHARD = 2500;
const PRIVILEGED_INTENTS =
  GatewayIntentBits.GuildMembers | GatewayIntentBits.GuildPresences | GatewayIntentBits.MessageContent;

/** What a socket reports when its connection is cut with no goodbye. */
const CUT = 1006;
/** No session can be resumed after these: the bot's own goodbyes, and Discord's word that it is over. */
const ENDINGS = [1000, 1001, Close.InvalidSeq, Close.SessionTimedOut];

const packetSchema = z.object({ op: z.int(), d: z.unknown() });
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int().min(0), z.int().min(1)]).default([0, 1]),
});

/** What a bot is told when it logs in. */
export interface Welcome {
  url: string;
  guilds: { joined(): { id: string; presence: string }[]; json(id: string): object };
}

export interface Login {
  kind: 'identify' | 'resume';
  shard: Shard;
}

export class Gateway extends EventEmitter<{ connected: [] }> {
  /** Those that succeeded, oldest first. */
  readonly logins: Login[] = [];
  readonly #sessions = new Set<Session>();

  serves(guildId: string): boolean {
    return this.#sessions.values().some((session) => session.socket && session.holds(guildId));
  }

  dispatch(guildId: string, event: string, data: object): void {
    for (const session of this.#sessions) if (session.holds(guildId)) session.dispatch(event, data);
  }

  drop(code: number, shardId?: number): void {
    for (const { socket, shard } of this.#sessions) {
      if (!socket || (shardId ?? shard[0]) !== shard[0]) continue;
      this.#detach(socket, code);
      if (code === CUT) socket.terminate();
      else socket.close(code);
    }
  }

  accept(socket: WebSocket, welcome: Welcome): void {
    socket.on('close', (code) => this.#detach(socket, code));
    socket.on('message', (text) => {
      try {
        const { op, d: data } = packetSchema.parse(JSON.parse(text.toString()));
        if (op === GatewayOpcodes.Heartbeat) send(socket, GatewayOpcodes.HeartbeatAck);
        else if (op === GatewayOpcodes.Resume) this.#resume(socket, resumeSchema.parse(data));
        else if (op === GatewayOpcodes.Identify) this.#identify(socket, identifySchema.parse(data), welcome);
      } catch {
        socket.close(Close.DecodeError);
      }
    });
    send(socket, GatewayOpcodes.Hello, { heartbeat_interval: HEARTBEAT_MS });
  }

  #detach(socket: WebSocket, code: number): void {
    const session = this.#sessions.values().find((candidate) => candidate.socket === socket);
    if (!session) return;
    session.socket = undefined;
    if (ENDINGS.includes(code)) this.#sessions.delete(session);
  }

  #resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resumeSchema>): void {
    const session = this.#sessions.values().find(({ id }) => id === session_id);
    if (token !== BOT_TOKEN) socket.close(Close.AuthenticationFailed);
    else if (session?.resume(socket, seq)) this.#record('resume', session);
    else send(socket, GatewayOpcodes.InvalidSession, false);
  }

  #identify(socket: WebSocket, { token, intents, shard }: z.infer<typeof identifySchema>, welcome: Welcome): void {
    const session = new Session(socket, shard);
    const held = welcome.guilds.joined().filter(({ id }) => session.holds(id));
    if (token !== BOT_TOKEN) socket.close(Close.AuthenticationFailed);
    else if (intents & PRIVILEGED_INTENTS) socket.close(Close.DisallowedIntents);
    else if (shard[0] >= shard[1]) socket.close(Close.InvalidShard);
    else if (held.length > MOST_GUILDS_A_SHARD) socket.close(Close.ShardingRequired);
    else {
      // A killed bot never comes back for its session.
      for (const old of this.#sessions) if (!old.socket && old.shard[0] === shard[0]) this.#sessions.delete(old);
      this.#sessions.add(session);
      session.dispatch('READY', {
        v: 10,
        user: BOT_USER,
        guilds: held.map(({ id }) => ({ id, unavailable: true })),
        session_id: session.id,
        resume_gateway_url: welcome.url,
        shard,
        application: { id: BOT_ID, flags: 0 },
      });
      for (const { id, presence } of held)
        if (presence === 'present') session.dispatch('GUILD_CREATE', welcome.guilds.json(id));
      this.#record('identify', session);
    }
  }

  #record(kind: Login['kind'], { shard }: Session): void {
    this.logins.push({ kind, shard });
    this.emit('connected');
  }
}

function send(socket: WebSocket, op: GatewayOpcodes, data: unknown = null): void {
  socket.send(JSON.stringify({ op, d: data }));
}
