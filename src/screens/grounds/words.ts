// Turns of phrase that the screens of the grounds share.
import type { Range } from '../../content/schema/basics.ts';
import type { Item } from '../../content/schema/things.ts';
import type { PatchView } from '../../game/grounds/ramble.ts';
import { moment, type Text, t } from '../text.ts';

export const span = ([least, most]: Range): string => (least === most ? `${least}` : `${least}–${most}`);

export function puffLine({ left, least, renewedAt }: PatchView['puff'], what?: string): Text {
  return left >= least
    ? t`💨 **${left} puff** left for today's outdoor work.${what !== undefined && ` ${what} takes ${least}.`}`
    : t`💨 **${left > 0 ? 'Not enough puff' : 'You are out of puff'}.** You get your breath back at dusk, ${moment(renewedAt)}.`;
}

export function dishTerms({ sleep, trust, strong }: NonNullable<Item['dish']>): string {
  return [sleep && `sleep +${sleep}`, trust && `trust +${trust}`, strong && 'makes them drunk']
    .filter(Boolean)
    .join(' · ');
}

/** "nettle ×2", for each name in the order in which it first comes. */
export function tallied(names: string[]): string[] {
  return [...Map.groupBy(names, (name) => name)].map(([name, all]) => times(name, all.length));
}

export function times(name: string, count: number): string {
  return count > 1 ? `${name} ×${count}` : name;
}
