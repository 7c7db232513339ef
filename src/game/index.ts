// Where the systems are wired together. A new one is a folder, its screens, and a line or two in this table.
import { auditBooks, auditFile, auditLists } from './core/audit.ts';
import type { Phase, Rules, World } from './core/context.ts';
import { goTo } from './core/stack.ts';
import { awaySince, lapseIfIdle } from './core/turn.ts';
import { company, talkTo } from './dialog/company.ts';
import { dialog } from './dialog/conversation.ts';
import { charming } from './evening/charming.ts';
import { commonRoom } from './evening/common-room.ts';
import { listening } from './evening/listening.ts';
import { serving } from './evening/serving.ts';
import { fight } from './fight/fight.ts';
import { fightConditions, fightEffects } from './fight/language.ts';
import { hiring } from './hands/party.ts';
import { finishIfAbandoned, keepPace } from './hands/proxies.ts';
import { journal } from './home/journal.ts';
import { kitchen } from './home/kitchen.ts';
import { followPrologue, prologue } from './home/prologue.ts';
import { numberStars, starsFound } from './house/stars.ts';
import { stroll } from './house/stroll.ts';
import { fence } from './loot/fence.ts';
import { goodsConditions, goodsEffects } from './loot/goods.ts';
import { sack } from './loot/sack.ts';
import { away } from './morning/away.ts';
import { noticeLosses, rememberOuting } from './morning/losses.ts';
import { judgeInn, searchAndForget } from './morning/suspicion.ts';
import { forgetOldCrews } from './raid/haul.ts';
import { lobby } from './raid/lobby.ts';
import { followFight } from './theft/escapes.ts';
import { landing } from './theft/landing.ts';
import { auditOutings, outing } from './theft/outing.ts';
import { recap } from './theft/recap.ts';
import { turnRoomsOver } from './world/bedrooms.ts';
import { forgetStrangers } from './world/bonds.ts';
import { turnEvents } from './world/events.ts';
import { worldConditions, worldEffects } from './world/standing.ts';
import { pruneTidings } from './world/tidings.ts';

function atDawn(...listeners: ((world: World) => void)[]): Rules['onPhase'] {
  return listeners.map((listener) => (world: World, phase: Phase) => phase === 'day' && listener(world));
}

export const rules: Rules = {
  activities: {
    ...{ kitchen, prologue, journal, away },
    ...{ landing, outing, recap },
    ...{ sack, fence },
    ...{ stroll, lobby, hiring, fight },
    ...{ company, dialog, 'common-room': commonRoom, serving, listening, charming },
  },
  resting(turn) {
    if (turn.player.prologue !== 'done') return { kind: 'prologue', state: null };
    return { kind: awaySince(turn) === null ? 'kitchen' : 'away', state: null };
  },
  conditions: {
    ...worldConditions,
    ...goodsConditions,
    ...fightConditions,
    stars: (turn, least) => starsFound(turn) >= least,
  },
  effects: { ...goodsEffects, ...worldEffects, ...fightEffects, talk: { apply: talkTo }, open: { apply: goTo } },
  deadlines: { lapse: lapseIfIdle, crew: finishIfAbandoned },
  onFounding: [turnRoomsOver],
  onEdition: [numberStars],
  afterMove: [keepPace],
  onPhase: [
    turnEvents,
    ...atDawn(searchAndForget, noticeLosses, judgeInn, turnRoomsOver, forgetStrangers, pruneTidings, forgetOldCrews),
  ],
  onEvent: [followFight, rememberOuting, followPrologue],
  audits: [auditFile, auditBooks, auditLists, auditOutings],
};
