// A fight: short, turn by turn, with the foe's next blow shown ahead. Losing costs loot, never the character.
import type { Intent } from '../../content/schema/raids.ts';
import { sackOf } from '../core/containers.ts';
import { type Activity, type Speaker, type Turn, tell } from '../core/context.ts';
import { describe, type ItemView, itemOf } from '../core/items.ts';
import { mint } from '../core/ledger.ts';
import { type Offer, type Offerer, SAFE } from '../core/offers.ts';
import { back, begin } from '../core/stack.ts';
import { chartFor } from '../house/cells.ts';
import { footingOf, putDown } from '../house/ground.ts';
import { sackHasRoom } from '../loot/handling.ts';
import { type AllyView, alliesLoot, strikeAlly, viewAllies } from './allies.ts';
import { type Brawl, blowAgainst, FIGHTING, foeOf, type Outcome } from './blows.ts';
import { eat, foodOf, type Health, healthOf, wornIn } from './body.ts';
import { finish, land, round } from './rounds.ts';

type Blow = Offer & { damage: [number, number] };

export interface FightView {
  kind: 'fight';
  foe: Health & Pick<Speaker, 'name' | 'portrait'> & { intent: Intent; taunt: string; damage: [number, number] };
  you: Health & { weapon?: ItemView };
  allies: AllyView[];
  outdoors: boolean;
  outcome?: Outcome;
  moves?: { strike: Blow; haymaker: Blow; parry: Offer; flee: Offer; eat: (Offer & { name: string; heals: number })[] };
  spoils: { item: ItemView; take?: Offer }[];
  done?: Offer;
}

declare module '../core/context.ts' {
  interface Activities {
    fight: { state: Brawl; view: FightView };
  }
  interface Events {
    cornered: object;
    'fight-left': { outcome: Outcome };
  }
}

/** `as` lends the foe a name and a face. `allies` are hired hands of the player's. */
export function startFight(
  turn: Turn,
  foeId: string,
  allies: string[],
  as?: Speaker,
  stakes: Brawl['stakes'] = 'sack',
): void {
  const foe = foeOf(turn, foeId);
  const person = as && 'face' in as.portrait ? as : undefined;
  const { name, portrait } = person ?? { name: foe.name, portrait: { icon: foe.icon, colour: foe.colour } };
  const [intent, taunt] = [turn.chance.pick(foe.intents), turn.chance.pick(foe.taunts)];
  const opening = { id: foeId, foe, key: person?.key, name, portrait, health: foe.health, intent, taunt };
  begin(turn, { kind: 'fight', state: { ...opening, allies: allies.map((id) => ({ id })), stakes, spoils: [] } });
}

function offerMoves(turn: Turn, brawl: Brawl, offer: Offerer): FightView['moves'] {
  const { flee, haymaker } = turn.content.balance.fight;
  const blow = (id: string, damage: [number, number], fails: number): Blow => {
    const swing = (): void => {
      if (turn.chance.percent(fails)) tell(turn, { type: 'blow', at: brawl.name, damage: 0, how: 'miss' });
      else land(turn, brawl, turn.chance.within(damage), 'hit');
      round(turn, brawl);
    };
    return { ...offer(id, swing, { ...SAFE, fails }), damage };
  };
  const run = (): void => {
    if (turn.chance.percent(flee)) {
      tell(turn, { type: 'cornered' });
      round(turn, brawl);
    } else finish(turn, brawl, 'ran');
  };
  const { health, full } = healthOf(turn);
  const meals = (health < full ? foodOf(turn) : []).map((food) => {
    const { name, heals = 0 } = itemOf(turn, food);
    const bite = (): void => {
      eat(turn, food);
      round(turn, brawl);
    };
    return { ...offer(`eat-${food.id}`, bite), name, heals };
  });
  return {
    strike: blow('strike', blowAgainst(turn, brawl), 0),
    haymaker: blow('haymaker', blowAgainst(turn, brawl, 2), haymaker),
    parry: offer('parry', () => round(turn, brawl, true)),
    flee: offer('flee', run, { ...SAFE, fails: flee }),
    eat: meals,
  };
}

/** What the player leaves, their hired hands pick over, and the rest lies where it fell. */
function leaveSpoils(turn: Turn, brawl: Brawl): void {
  for (const item of alliesLoot(turn, brawl))
    putDown(turn, mint(turn, item, sackOf(turn), 'spoils'), footingOf(turn), 'left');
}

function isOutdoors(turn: Turn): boolean {
  const { map, at } = footingOf(turn);
  const surface = chartFor(turn, map).tileAt(at)?.surface;
  return surface === 'grass' || surface === 'earth';
}

export const fight: Activity<'fight'> = {
  binding: true,
  holds: ({ key, outcome }) => (key && !outcome ? FIGHTING + key : undefined),
  abandon(turn, brawl) {
    if (!brawl.outcome) finish(turn, brawl, 'beaten');
    leaveSpoils(turn, brawl);
  },
  present(turn, brawl, offer) {
    const { foe, name, portrait, health, intent, taunt, outcome } = brawl;
    const weapon = wornIn(turn, 'weapon');
    const force = (end: number): number =>
      Math.max(end * (intent === 'swing' ? 2 : 1) - turn.content.balance.fight.armour, 0);
    const spoils = brawl.spoils.map((item, i) => {
      const take = (): void => {
        brawl.spoils.splice(i, 1);
        tell(turn, { type: 'picked-up', name: itemOf(turn, mint(turn, item, sackOf(turn), 'spoils')).name });
      };
      return { item: describe(turn, { item }), take: sackHasRoom(turn) ? offer(`take-${item}`, take) : undefined };
    });
    const leave = (): void => {
      leaveSpoils(turn, brawl);
      back(turn);
      tell(turn, { type: 'fight-left', outcome: outcome as Outcome });
    };
    const allies = viewAllies(turn, brawl, (id) => {
      const turnOn = (): void => {
        strikeAlly(turn, brawl, id);
        round(turn, brawl);
      };
      return outcome ? undefined : offer(`strike-${id}`, turnOn);
    });
    return {
      kind: 'fight',
      foe: {
        name,
        portrait,
        health,
        full: foe.health,
        intent,
        taunt,
        damage: [force(foe.damage[0]), force(foe.damage[1])],
      },
      you: { ...healthOf(turn), weapon: weapon && describe(turn, weapon) },
      allies,
      outdoors: isOutdoors(turn),
      outcome,
      moves: outcome ? undefined : offerMoves(turn, brawl, offer),
      spoils,
      done: outcome && offer('done', leave),
    };
  },
};
