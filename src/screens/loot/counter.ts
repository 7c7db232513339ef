// What the sack, the fence, the shops and the bank have in common.
import type { Errand } from '../../game/loot/errands.ts';
import type { Paging } from '../../game/loot/stacks.ts';
import { type Control, control, type Maybe } from '../screen.ts';

export function pageButtons({ page, pages, previous, next }: Paging): Maybe<Control>[] {
  return [control(previous, `◂ ${page - 1}/${pages}`), control(next, `Page ${page + 1}/${pages} ▸`)];
}

export function errandControl(errand: Errand): Control {
  switch (errand.to) {
    case 'fence':
      return { action: errand, label: 'The fence', description: 'Sell your loot', emoji: '💰' };
    case 'bank':
      return { action: errand, label: 'The bank', description: 'Safe from any search', emoji: '🏦' };
    case 'shop':
      return { action: errand, label: errand.name, description: errand.sells, emoji: '🛒' };
  }
}
