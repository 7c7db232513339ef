// What every screen of an outing has around it: the three meters, in words and for the picture, and the ways out.
import type { ItemView } from '../../game/core/items.ts';
import type { OutingView } from '../../game/theft/outing.ts';
import type { SleeperView } from '../../game/theft/sleep.ts';
import type { Look, Meters, Sleeper } from '../../pictures/scene.ts';
import { type Control, control, type Maybe, type Screen } from '../screen.ts';
import { joined, type Text, t } from '../text.ts';
import { coins, counted, firstName, risky } from '../words.ts';

/** An outing that is in a bedroom. */
export type InRoom<Place> = OutingView<Place> & { sleeper: SleeperView };

export function lookOf({ icon, colour, finish }: ItemView): Look {
  return { icon, colour, finish };
}

function sleeperOf({ face, sleep, full, breath }: SleeperView): Sleeper {
  const mood = sleep === 0 ? 'awake' : breath ? 'asleep' : 'stirring';
  return { face, mood, breath: breath ? (breath.deep ? 'deep' : 'light') : 'silent', sleep, full };
}

export function metersOf({ candle, noise, sleeper }: OutingView<unknown>): Meters {
  return { candle, noise, sleeper: sleeper && sleeperOf(sleeper) };
}

export function roomMetersOf(view: InRoom<unknown>): Meters & { sleeper: Sleeper } {
  return { ...metersOf(view), sleeper: sleeperOf(view.sleeper) };
}

function breathLine({ name, breath, soothed }: SleeperView): Text {
  const who = firstName(name);
  if (!breath) return t`⚠️ **The snoring has stopped.** ${who} is very nearly awake.`;
  const beats = counted(breath.beats, 'more beat');
  if (soothed) return t`🎶 ${who} is **soothed**: deep sleep for ${beats}, and half as easy to wake.`;
  if (!breath.deep)
    return t`⚠️ **Light sleep** for ${beats}: ${who} feels every touch ${breath.lightFactor} times over.`;
  return breath.beats > 2
    ? t`${who} snores like a bellows: **deep sleep** for ${beats}.`
    : t`${who}'s snore begins to catch: **deep sleep** for only ${beats}.`;
}

export function meterLines({ candle, noise, sleeper, sack }: OutingView<unknown>): Maybe<Text>[] {
  const limit = noise.dogStirred
    ? `The watchman comes at noise ${noise.watchman}`
    : `The dog stirs at noise ${noise.dog}`;
  const meters = [
    t`🕯️ Candle **${candle.left}**`,
    sleeper && t`💤 Sleep **${sleeper.sleep}**/${sleeper.full}`,
    t`🔔 Noise **${noise.level}**`,
  ];
  return [
    sleeper && sleeper.sleep > 0 && candle.left > 0 && breathLine(sleeper),
    joined(meters, ' · '),
    t`-# ${limit} · Sack ${sack.count}/${sack.holds}${sack.haul > 0 && ` · haul ${coins(sack.worth)}`}`,
  ];
}

export function fullSackLine({ sack }: OutingView<unknown>): Maybe<Text> {
  return (
    sack.count >= sack.holds &&
    t`🎒 **Your sack is full.** Open it to leave something behind, or go back to the kitchen.`
  );
}

export function toneOf({ sleeper, noise }: OutingView<unknown>): Screen['tone'] {
  if (sleeper && !sleeper.breath) return 'alarm';
  return noise.dogStirred || sleeper?.breath?.deep === false ? 'uneasy' : 'calm';
}

export function holdButton({ hold, sleeper }: OutingView<unknown>): Maybe<Control> {
  const urgent = sleeper && (!sleeper.breath || sleeper.sleep <= sleeper.full / 2);
  return risky(hold, 'Hold still', { emoji: '🤫', style: urgent ? 'primary' : undefined });
}

export function sackButton({ sack }: OutingView<unknown>): Maybe<Control> {
  return control(sack.open, 'Sack', { emoji: '🎒' });
}

export function kitchenButton({ kitchen }: OutingView<unknown>, style?: Control['style']): Maybe<Control> {
  return control(kitchen, 'Slip away', { emoji: '🍲', style });
}
