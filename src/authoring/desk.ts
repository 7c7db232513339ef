// One admin's dealings with their server's content. Every change is proposed, checked whole, and only then applied.
import type { World } from '../game/core/context.ts';
import type { Game } from '../game/game.ts';
import { logAdmin } from '../game/keeping/log.ts';
import { Catalogue, type Changes, changesBetween, isUnchanged } from './catalogue.ts';
import type { Checker } from './checker.ts';
import type { Diagram } from './diagram.ts';
import { addDraft, type Draft, findDraft, type Proposal, removeDraft } from './drafts.ts';
import { headOf, type Library, ownTexts } from './library.ts';
import type { Findings, Order } from './review.ts';
import type { Sandboxes } from './sandboxes.ts';
import { addVersion, historyOf, textsAt, type Version } from './versions.ts';

/** The parts that every desk shares. */
export interface Office {
  game: Game;
  library: Library;
  checker: Checker;
  sandboxes: Sandboxes;
  /** What `verify` would find in an inn, found without keeping any click waiting. */
  audit(innId: string): Promise<string[]>;
}

export interface Outcomes {
  refused: { draft: number; proposal: Proposal; problems: Findings; dialogs: string[] };
  /** `overtaken` is the change that came between an admin's looking and their acting. */
  staged: { draft: number; proposal: Proposal; changes: Changes; warnings: Findings; overtaken?: Version };
  applied: { version: number; proposal: Proposal; changes: Changes; warnings: Findings };
  /** The draft has been applied or has expired, or the version is no longer kept. */
  gone: object;
}
export type Outcome = { [K in keyof Outcomes]: { is: K } & Outcomes[K] }[keyof Outcomes];

function orderFor({ db }: World, { restore, remove = [], file }: Omit<Proposal, 'summary'>): Order | undefined {
  const own = textsAt(db, restore ?? headOf(db).version);
  for (const name of remove) own?.delete(name);
  return own && { own, file: file && { name: file.name, bytes: Buffer.from(file.base64, 'base64') } };
}

export class Desk {
  readonly office: Office;
  readonly innId: string;
  readonly adminId: string;

  constructor(office: Office, innId: string, adminId: string) {
    this.office = office;
    this.innId = innId;
    this.adminId = adminId;
  }

  visit<T>(work: (world: World) => T): T {
    return this.office.game.tend(this.innId, work);
  }

  catalogue(): Catalogue {
    return this.visit(({ db, content }) => new Catalogue(content, ownTexts(db)));
  }

  /** Changes nothing that a player sees. */
  async propose(proposal: Proposal): Promise<Outcome> {
    const { library, checker } = this.office;
    const [order, { version }] = this.visit((world) => [orderFor(world, proposal), headOf(world.db)] as const);
    if (!order) return { is: 'gone' };
    const verdict = await checker.review(order);
    return this.visit((world): Outcome => {
      const keep = (draft: Draft): number => addDraft(world, this.adminId, draft);
      if ('problems' in verdict) return { is: 'refused', draft: keep({ proposal }), proposal, ...verdict };
      const draft = keep({ proposal, checked: { ...verdict, version, release: library.release } });
      const changes = changesBetween(textsAt(world.db, version) ?? new Map(), new Map(verdict.texts));
      return { is: 'staged', draft, proposal, changes, warnings: verdict.warnings };
    });
  }

  /** If the content has changed since the draft was checked, it is checked and shown again instead. */
  async apply(draftId: number): Promise<Outcome> {
    const { library } = this.office;
    const result = this.visit((world): Outcome | Proposal => {
      const { db, now } = world;
      const { proposal, checked } = findDraft(db, draftId) ?? {};
      if (!proposal || !checked) return { is: 'gone' };
      removeDraft(db, draftId);
      let { version } = headOf(db);
      if (checked.version !== version || checked.release !== library.release) return proposal;
      const { texts, warnings } = checked;
      const changes = changesBetween(ownTexts(db), new Map(texts));
      if (!isUnchanged(changes)) {
        version = addVersion(db, { at: now, adminId: this.adminId, summary: proposal.summary, texts });
        library.install(db, version, checked);
        logAdmin(world, this.adminId, `${proposal.summary} (content version ${version})`);
      }
      return { is: 'applied', version, proposal, changes, warnings };
    });
    if (!('is' in result)) return this.#overtaken(await this.propose(result));
    // The first visit with new content loads it and lets the rules catch up. No player should wait for that.
    return this.visit(() => result);
  }

  /** For a small change, made in plain sight. It waits for `Apply` only if it is `contested`. */
  async make(proposal: Proposal, { contested = false } = {}): Promise<Outcome> {
    const outcome = await this.propose(proposal);
    return contested || outcome.is !== 'staged' ? this.#overtaken(outcome) : this.apply(outcome.draft);
  }

  /** As the dialog is now, or as it would be after a draft. */
  async diagram(dialog: string, from?: number, draftId?: number): Promise<Diagram | undefined> {
    const order = this.visit((world) => {
      const proposal = draftId ? findDraft(world.db, draftId)?.proposal : {};
      return proposal && orderFor(world, proposal);
    });
    return order && this.office.checker.diagram({ ...order, dialog, from });
  }

  #overtaken(outcome: Outcome): Outcome {
    return outcome.is === 'staged' ? { ...outcome, overtaken: this.visit(({ db }) => historyOf(db)[0]) } : outcome;
  }
}
