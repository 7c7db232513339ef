// The messages of the open channel, and where they are scrolled to.
/** @import { PageMessage, View } from '../page-protocol.ts' */
/** @import { Act } from './message.js' */
import { announce, byId } from './dom.js';
import { MessageView } from './message.js';

const NEAR_THE_END = 40;

export class Timeline {
  #scroller = byId('scroller');
  #list = byId('messages');
  /** @type {Map<string, MessageView>} Those of every channel, so that changing channel is instant. */
  #messages = new Map();
  #channelId = '';
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
  }

  /** @param {View} view */
  async replaceAll(view) {
    this.#messages.clear();
    const shown = view.messages.map(async (message) => {
      const messageView = this.#viewOf(message);
      messageView.show(await messageView.prepare(message, view));
      return messageView.element;
    });
    this.#list.replaceChildren(...(await Promise.all(shown)));
  }

  /** @param {string} channelId */
  openChannel(channelId) {
    this.#channelId = channelId;
    for (const { element } of this.#messages.values()) element.hidden = element.dataset.channel !== channelId;
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  /**
   * @param {PageMessage} message A new one, or an edit.
   * @param {View} view
   */
  async save(message, view) {
    const messageView = this.#viewOf(message);
    const version = await messageView.prepare(message, view);
    const { element } = messageView;
    const isNew = !element.isConnected;
    this.#keepingPlace(element, () => {
      messageView.show(version);
      element.hidden = message.channelId !== this.#channelId;
      if (isNew) this.#list.append(element);
    });
    // Edits that others cause, as to the board, would talk over the player's own screen.
    if (!element.hidden && (isNew || message.private || element.ariaBusy)) announce(messageView.spoken);
  }

  /** @param {string} messageId */
  delete(messageId) {
    const element = this.#messages.get(messageId)?.element;
    if (element?.contains(document.activeElement)) byId('command').focus();
    element?.remove();
    this.#messages.delete(messageId);
  }

  /**
   * Marks the message that has just answered the player, and brings its controls into view.
   * @param {string} messageId
   */
  reveal(messageId) {
    for (const [id, { element }] of this.#messages) element.ariaCurrent = id === messageId ? 'true' : null;
    const element = this.#messages.get(messageId)?.element;
    if (element && element.getBoundingClientRect().bottom > this.#scroller.getBoundingClientRect().bottom) {
      element.scrollIntoView({ block: 'end' });
    }
  }

  /** @param {PageMessage} message */
  #viewOf({ id, channelId }) {
    const messageView = this.#messages.get(id) ?? new MessageView(id, this.#act);
    messageView.element.dataset.channel = channelId;
    this.#messages.set(id, messageView);
    return messageView;
  }

  /**
   * Controls are at the foot of a message, so that is what must not move: the foot of the message in use,
   * or else of the one that changes. A reader at the end of the channel stays at the end.
   * @param {HTMLElement} changing
   * @param {() => void} change
   */
  #keepingPlace(changing, change) {
    const scroller = this.#scroller;
    const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
    const anchor = document.activeElement?.closest('.message') ?? changing;
    const { bottom: footBefore, height } = anchor.getBoundingClientRect();
    change();
    if (wasAtEnd) {
      scroller.scrollTop = scroller.scrollHeight;
      this.#list.querySelector('button:focus')?.scrollIntoView({ block: 'nearest' });
    } else if (height > 0) {
      scroller.scrollTop += anchor.getBoundingClientRect().bottom - footBefore;
    }
  }
}
