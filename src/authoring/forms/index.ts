// From an entry to a form, and from a form to a proposal.
import { SCOPES } from '../../content/checks/flags.ts';
import { placeOf } from '../../content/entries.ts';
import { slugOf } from '../../content/lone-dialog.ts';
import { digest } from '../../game/dialog/script.ts';
import type { Catalogue } from '../catalogue.ts';
import type { Proposal } from '../drafts.ts';
import { asFile, familyOf, writing } from '../edits.ts';
import { guest, PRIZE } from './guest.ts';
import { item } from './item.ts';
import { npc } from './npc.ts';
import { shop } from './shop.ts';
import { type Filled, type Template, withoutArticle } from './template.ts';

const TEMPLATES = { guest, item, npc, shop } as Record<Exclude<Filled['kind'], 'toml'>, Template>;

/** It leaves room for a number, and for a prize's id to be made from it. */
const LONGEST_ID = 28;

export function stampOf(catalogue: Catalogue, name: string): string {
  return digest([name, ...familyOf(catalogue, name)].map((each) => catalogue.text(each)));
}

/** Each form that could show the entry, the friendliest first. */
export function formsFor(catalogue: Catalogue, name: string): Filled[] {
  const [{ section, id = '' }, stamp] = [placeOf(name), stampOf(catalogue, name)];
  const fitting = Object.entries(TEMPLATES).flatMap(([kind, template]) => {
    const typed = template.section === section && template.read(catalogue, id);
    return typed ? [{ kind: kind as Filled['kind'], name, stamp, typed }] : [];
  });
  return [...fitting, { kind: 'toml', name, stamp, typed: { toml: catalogue.text(name) ?? '' } }];
}

/** A new entry never replaces an old one, and nor does anything that comes with it. */
function freeId(catalogue: Catalogue, kind: keyof typeof TEMPLATES, called: string): string {
  const { section } = TEMPLATES[kind];
  const namesOf = (id: string): string[] =>
    section === 'people'
      ? [`people.${id}`, `objects.${id}`, `dialogs.${id}`, `items.${id}${PRIZE}`]
      : [`${section}.${id}`];
  const slug = slugOf(withoutArticle(called), kind, LONGEST_ID);
  for (let n = 1; ; n++) {
    const id = n === 1 ? slug : `${slug}-${n}`;
    if (!SCOPES.has(id) && !namesOf(id).some((name) => catalogue.text(name))) return id;
  }
}

export function proposalOf(catalogue: Catalogue, form: Filled): Proposal {
  const { kind, name, typed } = form;
  if (kind === 'toml') return { summary: `edited ${name}`, file: asFile(typed.toml ?? ''), form, show: name };
  const id = placeOf(name).id ?? freeId(catalogue, kind, typed.name ?? '');
  const show = `${TEMPLATES[kind].section}.${id}`;
  const file = writing(TEMPLATES[kind].write(catalogue, id, typed));
  return { summary: `${name ? 'edited' : 'made'} ${show}`, file, form, show };
}
