// One login to the gateway. It outlives its socket, so that the bot can resume and be told what it missed.
import { GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import { newId } from './ids.ts';

const EVENTS_KEPT = 1000;

export type Shard = [id: number, count: number];

export function shardOf(guildId: string, count: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(count));
}

export class Session {
  readonly id = newId();
  readonly shard: Shard;
  socket: WebSocket | undefined;
  #sequence = 0;
  readonly #latest: string[] = [];

  constructor(socket: WebSocket, shard: Shard) {
    this.socket = socket;
    this.shard = shard;
  }

  holds(guildId: string): boolean {
    return shardOf(guildId, this.shard[1]) === this.shard[0];
  }

  dispatch(event: string, data: object): void {
    const packet = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: ++this.#sequence, d: data });
    if (this.#latest.push(packet) > EVENTS_KEPT) this.#latest.shift();
    this.socket?.send(packet);
  }

  /** Replays what came after the last event that the bot saw. Returns false if that is no longer known. */
  resume(socket: WebSocket, lastSeen: number): boolean {
    const missed = this.#sequence - lastSeen;
    if (missed < 0 || missed > this.#latest.length) return false;
    this.socket = socket;
    for (const packet of this.#latest.slice(this.#latest.length - missed)) socket.send(packet);
    this.dispatch('RESUMED', {});
    return true;
  }
}
