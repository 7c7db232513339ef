// A screen as a Components V2 message. Every limit of Discord's, and the paging that keeps within them, is here.
import {
  type APIActionRowComponent,
  type APIComponentInContainer,
  type APIComponentInMessageActionRow,
  type APIContainerComponent,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from 'discord.js';
import type { Scene } from '../pictures/scene.ts';
import type { Control, Maybe, Menu, Screen } from '../screens/screen.ts';
import { addressed, encodeCall, encodeLink, encodeMove, encodeTask } from './codes.ts';
import { markdown, paginate, shorten } from './markdown.ts';

/** Title and text together stay under 4,000 characters, and under 10,000 bytes in any script. */
const LIMITS = {
  title: 300,
  text: 3000,
  alt: 1024,
  button: 80,
  option: 100,
  placeholder: 150,
  options: 25,
  buttons: 5,
  /** With all else that a leaf can hold, a fifth row of buttons would pass 40 components. */
  rows: 4,
};

const ACCENTS: Record<Screen['tone'], number> = { calm: 0xc8923b, good: 0x6fae6a, uneasy: 0xe8742c, alarm: 0xd23b32 };
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger, plain: ButtonStyle.Secondary } as const;
const PICTURE = 'scene.jpg';

export type Draw = (scene: Scene, options: { plain?: boolean }) => Buffer;

export interface Message {
  flags: MessageFlags.IsComponentsV2;
  components: [APIContainerComponent];
  /** Always given, so that an edit replaces the last picture. */
  files: { attachment: Buffer; name: string }[];
}

type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

function present<T>(items: Maybe<T>[] = []): T[] {
  return items.filter((item): item is T => item !== undefined && item !== false);
}

function chunks<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));
}

function row(components: APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components };
}

function codeOf(screen: Screen, { action }: Control): string {
  if ('task' in action) return encodeTask(action);
  if ('call' in action) return addressed(screen, encodeCall(action));
  return addressed(screen, 'page' in action ? encodeLink(action) : encodeMove(screen.owner, action));
}

function emojiOf({ emoji }: Control): { name: string } | undefined {
  return emoji ? { name: emoji } : undefined;
}

function menuRow(screen: Screen, slot: number, { placeholder }: Menu, options: Control[]): Row {
  return row([
    {
      type: ComponentType.StringSelect,
      // Clients remember a selection by this id, so it changes with the screen.
      custom_id: `${slot}/menu:${screen.owner?.revision ?? screen.self?.topic ?? ''}`,
      placeholder: shorten(placeholder, LIMITS.placeholder),
      options: options.map((option, i) => ({
        label: shorten(option.label, LIMITS.option),
        description: option.description ? shorten(option.description, LIMITS.option) : undefined,
        emoji: emojiOf(option),
        value: `${i}/${codeOf(screen, option)}`,
      })),
    },
  ]);
}

function buttonRows(screen: Screen): Row[] {
  const rows = screen.rows.flatMap((buttons) => chunks(present(buttons), LIMITS.buttons));
  return rows.map((buttons, r) =>
    row(
      buttons.map((button, i) => ({
        type: ComponentType.Button,
        style: STYLES[button.style ?? 'plain'],
        label: shorten(button.label, LIMITS.button),
        emoji: emojiOf(button),
        custom_id: `${r * LIMITS.buttons + i}/${codeOf(screen, button)}`,
      })),
    ),
  );
}

function pagerRow(screen: Screen, leaf: number, leaves: number): Row {
  const { self = { page: 'here' } } = screen;
  const turnTo = (to: number, label: string): APIComponentInMessageActionRow[] =>
    to < 0 || to >= leaves
      ? []
      : [
          {
            type: ComponentType.Button,
            style: STYLES.plain,
            label,
            custom_id: addressed(screen, encodeLink(self, to)),
          },
        ];
  return row([
    ...turnTo(leaf - 1, `Previous (${leaf}/${leaves})`),
    ...turnTo(leaf + 1, `More (${leaf + 2}/${leaves})`),
  ]);
}

/** A screen too long for one message has several leaves. Text, menus and buttons that run out sooner stay on their last. */
export function translate(screen: Screen, draw: Draw, wantedLeaf = 0): Message {
  const texts = paginate(present(screen.lines).map(markdown), LIMITS.text);
  const menus = present(screen.menus).map((menu) => ({ menu, pages: chunks(present(menu.options), LIMITS.options) }));
  const buttons = chunks(buttonRows(screen), LIMITS.rows);
  const leaves = Math.max(1, texts.length, buttons.length, ...menus.map(({ pages }) => pages.length));
  const leaf = Math.min(wantedLeaf, leaves - 1);
  const onLeaf = <T>(pages: T[]): T | undefined => pages[leaf] ?? pages.at(-1);

  const { picture } = screen;
  const text = onLeaf(texts);
  const downloads = present(screen.files).map(({ name, text }) => ({ attachment: Buffer.from(text), name }));
  const components = present<APIComponentInContainer>([
    { type: ComponentType.TextDisplay, content: `### ${shorten(markdown(screen.title), LIMITS.title - 4)}` },
    picture && {
      type: ComponentType.MediaGallery,
      items: [{ media: { url: `attachment://${PICTURE}` }, description: shorten(picture.alt, LIMITS.alt) }],
    },
    text !== undefined && { type: ComponentType.TextDisplay, content: text },
    ...downloads.map(({ name }) => ({ type: ComponentType.File as const, file: { url: `attachment://${name}` } })),
    ...menus.map(({ menu, pages }, slot) => pages.length > 0 && menuRow(screen, slot, menu, onLeaf(pages) ?? [])),
    ...(onLeaf(buttons) ?? []),
    leaves > 1 && pagerRow(screen, leaf, leaves),
  ]);
  return {
    flags: MessageFlags.IsComponentsV2,
    components: [{ type: ComponentType.Container, accent_color: ACCENTS[screen.tone], components }],
    files: [
      ...(picture ? [{ attachment: draw(picture.scene, { plain: picture.plain }), name: PICTURE }] : []),
      ...downloads,
    ],
  };
}

export type DrawLater = (...order: Parameters<Draw>) => Buffer | Promise<Buffer>;

/** `translate`, with the picture drawn first, which may be done in another thread. */
export async function illustrate(screen: Screen, draw: DrawLater, wantedLeaf = 0): Promise<Message> {
  const { picture } = screen;
  const bytes = picture && (await draw(picture.scene, { plain: picture.plain }));
  return translate(screen, () => bytes as Buffer, wantedLeaf);
}
