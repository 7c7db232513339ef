// Setting the stage in a sandbox. From there on, the rules take it for any other inn.
import { type Content, WINGS } from '../content/content.ts';
import { flag } from '../content/schema/language.ts';
import type { Person } from '../content/schema/people.ts';
import { sackOf } from '../game/core/containers.ts';
import type { Speaker, Turn, World } from '../game/core/context.ts';
import { setFlag } from '../game/core/flags.ts';
import { apply } from '../game/core/language.ts';
import { empty, pay } from '../game/core/ledger.ts';
import { goTo } from '../game/core/stack.ts';
import { speakerFor } from '../game/dialog/company.ts';
import { startTalking } from '../game/dialog/conversation.ts';
import { nodeOf } from '../game/dialog/script.ts';
import { setOut } from '../game/theft/setting-out.ts';
import { marksOf } from '../game/world/bedrooms.ts';
import { book } from '../game/world/booking.ts';
import { speakerOf } from '../game/world/cast.ts';
import { furnish, place } from '../game/world/furnish.ts';
import { checkIn, type Guest, spotsOf } from '../game/world/guests.ts';
import { imagineGuest } from '../game/world/strangers.ts';
import { records } from '../store/queries.ts';
import { drafts } from '../store/schema/packs.ts';

const POCKET_MONEY = 100;

/** A sandbox has one draft, which says what it is a preview of. */
const allDrafts = records(drafts);

/** What can be previewed, and the section that each is an entry of. */
export const PREVIEWS = {
  dialog: 'dialogs',
  person: 'people',
  guest: 'people',
  archetype: 'archetypes',
  item: 'items',
  container: 'containers',
  map: 'maps',
  shop: 'shops',
} as const;
export type Subject = keyof typeof PREVIEWS;

export interface Preview {
  subject: Subject;
  id: string;
  node?: string;
  flags?: string[];
  /** Items for the sack. */
  holding?: string[];
}

/** An option of a preview that names nothing, with the names that it could have had. */
export interface Unknown {
  what: Subject | 'node' | 'flag';
  typed: string;
  known: string[];
}

export function idsFor(content: Content, subject: Subject): string[] {
  const { people, items } = content;
  if (subject === 'guest') return [...people.keys().filter((id) => people.get(id)?.guest)];
  // A kind of container is seen only through an item of that kind.
  if (subject === 'container') return [...new Set([...items.values()].flatMap((item) => item.container ?? []))];
  return [...content[PREVIEWS[subject]].keys()];
}

export function unknownIn(content: Content, preview: Preview): Unknown | undefined {
  const { subject, id, node, flags = [], holding = [] } = preview;
  const known = idsFor(content, subject);
  if (!known.includes(id)) return { what: subject, typed: id, known };
  const dialog = subject === 'dialog' ? content.dialogs.get(id) : undefined;
  if (node !== undefined && !nodeOf(dialog, node))
    return { what: 'node', typed: node, known: dialog?.nodes.map((each) => `${each.id}`) ?? [] };
  const item = holding.find((each) => !content.items.has(each) || content.items.get(each)?.container);
  if (item !== undefined) return { what: 'item', typed: item, known: [...content.items.keys()] };
  const malformed = flags.find((each) => !flag.safeParse(each).success);
  return malformed === undefined ? undefined : { what: 'flag', typed: malformed, known: [] };
}

/** The one guest whom a preview is about sleeps in the wings, as its author's mark. */
function stayFor(turn: Turn): Pick<Guest, 'room' | 'markOf'> {
  return { room: WINGS[0] as string, markOf: turn.player.id };
}

function guestCalled(turn: Turn, key: string): Guest | undefined {
  return marksOf(turn).find(({ person }) => person === key) ?? book(turn, key, stayFor(turn));
}

function stranger(turn: Turn, archetype?: string): Guest {
  const [known] = marksOf(turn);
  if (known) return known;
  const only = turn.content.archetypes.entries().filter(([id]) => id === (archetype ?? id));
  const who = imagineGuest({ ...turn, content: { ...turn.content, archetypes: new Map(only) } }, []);
  const guest = checkIn(turn, { ...who, ...stayFor(turn) });
  furnish(turn, [guest], { certainPrize: true });
  return guest;
}

function speakerCalled(turn: Turn, key: string): Speaker {
  const who = turn.content.people.get(key) ?? turn.content.objects.get(key);
  const guest = guestCalled(turn, key);
  return guest ? speakerOf(turn, guest) : speakerFor(key, who as Person);
}

/** Whoever speaks it, or else a stranger. Either has a loss to talk of, in case it is an accusation. */
function speakerOfDialog(turn: Turn, dialog: string): Speaker {
  const { people, objects } = turn.content;
  const [key] = [...people, ...objects].find(([, who]) => who.dialog === dialog) ?? [];
  if (key) return speakerCalled(turn, key);
  const [accuser] = [...people].find(([, { guest }]) => guest?.accusation === dialog) ?? [];
  const speaker = accuser ? speakerCalled(turn, accuser) : speakerOf(turn, stranger(turn));
  return { ...speaker, loss: { item: 'silver spoon', worth: 10 } };
}

function talk(turn: Turn, speaker: Speaker, voice: Parameters<typeof startTalking>[2], flags: string[] = []): void {
  for (const each of flags) setFlag(turn, each, speaker);
  startTalking(turn, speaker, voice);
}

/** It stands alone on a bedroom's floor, unlocked. One that is not filled by its own kind borrows a guest's things. */
function standInRoom(turn: Turn, item: string): void {
  const guest = stranger(turn);
  const { floor } = spotsOf(turn, guest);
  empty(turn, floor, 'departure');
  const [luggage] = turn.content.archetypes.get(guest.archetype)?.luggage ?? [];
  place(turn, item, floor, luggage && { loot: luggage.goods, count: luggage.goodsCount });
  setOut(turn, guest, { practice: false });
}

const STAGES: Record<Subject, (turn: Turn, preview: Preview) => void> = {
  dialog: (turn, { id, node, flags }) => talk(turn, speakerOfDialog(turn, id), { dialog: id, from: node }, flags),
  person: (turn, { id, flags }) => talk(turn, speakerCalled(turn, id), turn.content.people.get(id) as Person, flags),
  guest: (turn, { id }) => setOut(turn, guestCalled(turn, id) as Guest, { practice: false }),
  archetype: (turn, { id }) => setOut(turn, stranger(turn, id), { practice: false }),
  item(turn, { id }) {
    if (turn.content.items.get(id)?.container) return standInRoom(turn, id);
    place(turn, id, sackOf(turn));
    goTo(turn, 'sack');
  },
  container(turn, { id }) {
    const [item] = turn.content.items.entries().find(([, { container }]) => container === id) ?? [];
    standInRoom(turn, item as string);
  },
  map: (turn, { id }) => apply(turn, { visit: id }),
  shop: (turn, { id }) => apply(turn, { shop: id }),
};

/** For a preview with nothing unknown in it. */
export function stage(turn: Turn, preview: Preview): void {
  turn.player.prologue = 'done';
  pay(turn, turn.player.id, POCKET_MONEY, 'gift');
  for (const item of preview.holding ?? []) place(turn, item, sackOf(turn));
  for (const each of preview.flags ?? []) setFlag(turn, each);
  allDrafts.add(turn.db, { id: 1, at: turn.now, adminId: turn.player.id, body: preview });
  STAGES[preview.subject](turn, preview);
}

/** From the start, in a sandbox that remembers the first time. */
export function restage(turn: Turn, { subject, id }: Preview): void {
  turn.stack.length = 0;
  STAGES[subject](turn, { subject, id });
}

export function previewIn({ db }: World): Preview | undefined {
  return allDrafts.find(db, 1)?.body as Preview | undefined;
}
