// Puts the page together. Each tab remembers its own player and channel, so two tabs can be two players.
/** @import { Action, Update, View } from '../page-protocol.ts' */
import { Composer } from './composer.js';
import { Connection, OFFLINE } from './connection.js';
import { byId } from './dom.js';
import { showForm } from './form.js';
import { showAccount, showChannels } from './sidebar.js';
import { Timeline } from './timeline.js';
import { tickTimestamps } from './timestamps.js';

/** @type {View} Set by the first update, before anything can be typed or pressed. */
let view;
let channelId = sessionStorage.getItem('channel') ?? '';

const timeline = new Timeline(act);
const composer = new Composer(() => ({ view, channelId }), act);
const connection = new Connection({
  userId: () => sessionStorage.getItem('user') ?? '',
  onUpdate,
  onLost: () => composer.notify(OFFLINE),
});

byId('begin').onclick = async () => {
  await composer.run('/inn');
  /** @type {HTMLElement | null} */ (document.querySelector('.message[aria-current]'))?.focus({ preventScroll: true });
};
setInterval(tickTimestamps, 1000);

// As in Discord, typing a slash anywhere starts a command.
document.onkeydown = ({ key }) => {
  if (key === '/') byId('command').focus();
};

/** @param {Action} action */
async function act(action) {
  const outcome = await connection.send(action);
  if (outcome.messageId) timeline.reveal(outcome.messageId);
  if (outcome.modal) showForm(outcome.modal, view, act);
  return outcome;
}

/** @param {Update} update */
async function onUpdate(update) {
  switch (update.kind) {
    case 'view':
      return showView(update.view);
    case 'commands':
      return showCommands(update.commands);
    case 'saved':
      return timeline.save(update.message, view);
    case 'deleted':
      return timeline.delete(update.messageId);
  }
}

/** @param {View} next */
async function showView(next) {
  view = next;
  sessionStorage.setItem('user', view.me.id);
  await timeline.replaceAll(view);
  openChannel(channelId);
  showAccount(view, (userId) => act({ kind: 'become', userId }));
  showCommands(view.commands);
  composer.notify('');
  document.body.inert = false;
  if (document.activeElement === document.body) byId('command').focus();
}

/** @param {View['commands']} commands */
function showCommands(commands) {
  view.commands = commands;
  byId('begin').toggleAttribute('disabled', commands.length === 0);
}

/** @param {string} wantedId */
function openChannel(wantedId) {
  const channel = view.channels.find(({ id }) => id === wantedId) ?? view.channels[0];
  if (!channel) return;
  channelId = channel.id;
  sessionStorage.setItem('channel', channelId);
  byId('channel-name').textContent = channel.name;
  byId('welcome-title').textContent = `Welcome to #${channel.name}!`;
  byId('command').setAttribute('placeholder', `Type / for commands in #${channel.name}`);
  showChannels(view, channelId, openChannel);
  timeline.openChannel(channelId);
}
