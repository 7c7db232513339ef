// The list of channels, and the menu of members to play as.
/** @import { View } from '../page-protocol.ts' */
import { avatar, byId, element } from './dom.js';
import { menu } from './menu.js';

/**
 * Redraws a part of the sidebar without losing the keyboard's place in it.
 * @param {HTMLElement} part
 * @param {HTMLElement[]} children
 */
function redraw(part, children) {
  const focusedIndex = [...part.querySelectorAll('button')].findIndex((button) => button.matches(':focus'));
  part.replaceChildren(...children);
  part.querySelectorAll('button')[focusedIndex]?.focus();
}

/**
 * @param {View} view
 * @param {string} openId
 * @param {(channelId: string) => void} open
 */
export function showChannels({ channels }, openId, open) {
  const buttons = channels.map(({ id, name, parentId }) =>
    element(
      'button',
      {
        className: parentId ? 'thread' : 'hashed',
        ariaCurrent: id === openId ? 'page' : null,
        onclick: () => open(id),
      },
      name,
    ),
  );
  redraw(byId('channels'), buttons);
}

/**
 * @param {View} view
 * @param {(userId: string) => Promise<unknown>} become
 */
export function showAccount({ me, users }, become) {
  const account = byId('account');
  const entries = users.map((user) => ({
    label: user.name,
    description: user.admin ? 'Server manager' : undefined,
    icon: avatar(user, users),
    async pick() {
      account.ariaBusy = 'true';
      await become(user.id);
      account.ariaBusy = null;
    },
  }));
  const name = element('span', 'words', element('span', 'label', me.name), element('small', {}, 'Switch player'));
  redraw(account, [menu({ label: `Playing as ${me.name}`, face: [avatar(me, users), name], entries })]);
}
