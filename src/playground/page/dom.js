/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. Strings become text nodes, so nothing that a bot or a player wrote can become markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} [properties] A string is the class.
 * @param {...Child} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, typeof properties === 'string' ? { className: properties } : properties);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

/** @param {string} id The id of an element in index.html. */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} text Read out by screen readers, and shown to nobody. */
export function announce(text) {
  byId('announcer').replaceChildren(element('p', {}, text));
}

const AVATAR_COLOURS = ['#5865f2', '#248046', '#c2367f', '#b5651d', '#d22d39'];

/**
 * @param {import('../shapes.ts').User} user
 * @param {import('../shapes.ts').User[]} everyone
 */
export function avatar(user, everyone) {
  const circle = element('span', { className: 'avatar', ariaHidden: 'true' }, user.name.charAt(0));
  circle.style.background = AVATAR_COLOURS[everyone.findIndex(({ id }) => id === user.id)] ?? 'gray';
  return circle;
}
