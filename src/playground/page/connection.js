// The WebSocket to the playground's server. It comes back by itself after a restart.
/** @import { Action, Outcome, PageEvent, Update } from '../page-protocol.ts' */

const RETRY_MS = 1000;
export const OFFLINE = 'The playground is not running. Start it again, and this page will carry on.';

/**
 * @typedef {object} Listener
 * @property {() => string} userId Who to connect as.
 * @property {(update: Update) => Promise<void>} onUpdate
 * @property {() => void} onLost
 */

export class Connection {
  #listener;
  #socket;
  #lastRequestId = 0;
  /** @type {Map<number, (outcome: Outcome) => void>} */
  #waiting = new Map();
  /** An update may wait for its pictures, and whatever came after it must wait too. */
  #queue = Promise.resolve();

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket = this.#open();
  }

  /**
   * Resolves once the page shows what the action caused.
   * @param {Action} action
   * @returns {Promise<Outcome>}
   */
  async send(action) {
    if (this.#socket.readyState !== WebSocket.OPEN) return { error: OFFLINE };
    const requestId = ++this.#lastRequestId;
    this.#socket.send(JSON.stringify({ requestId, action }));
    return new Promise((resolve) => this.#waiting.set(requestId, resolve));
  }

  #open() {
    const socket = new WebSocket(`ws://${location.host}/?as=${this.#listener.userId()}`);
    socket.onmessage = ({ data }) => {
      this.#queue = this.#queue.then(() => this.#receive(JSON.parse(data))).catch(reportError);
    };
    socket.onclose = () => {
      for (const resolve of this.#waiting.values()) resolve({ error: OFFLINE });
      this.#waiting.clear();
      this.#listener.onLost();
      setTimeout(() => {
        this.#socket = this.#open();
      }, RETRY_MS);
    };
    return socket;
  }

  /** @param {PageEvent} event */
  async #receive(event) {
    if (event.kind !== 'outcome') return this.#listener.onUpdate(event);
    this.#waiting.get(event.requestId)?.(event.outcome);
    this.#waiting.delete(event.requestId);
  }
}
