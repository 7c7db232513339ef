// Which content each inn runs on: the shipped content, which they share, with the server's own pack laid over it.
import { hash } from 'node:crypto';
import { getTableColumns } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Content } from '../content/content.ts';
import { releaseOf } from '../content/load.ts';
import { type Overlay, overlaid } from '../content/overlay.ts';
import { report } from '../content/problem.ts';
import type { Item } from '../content/schema/things.ts';
import { type Texts, tomlOf } from '../content/texts.ts';
import { keepDefinitions } from '../game/core/keepsakes.ts';
import type { Inns } from '../store/inns.ts';
import { atomically, type Db, prepared, records } from '../store/queries.ts';
import { livePack } from '../store/schema/packs.ts';
import type { Checker } from './checker.ts';
import { review, type Verdict } from './review.ts';
import { textsAt } from './versions.ts';

/** Entries kept ready, in all. A pack that has dropped out is read back from its inn, with no checking. */
const KEPT_ENTRIES = 200_000;
/** What each pack is counted as besides, for its copy of the tables of shipped entries. */
const OVERHEAD = 200;

type Head = Omit<typeof livePack.$inferSelect, 'overlay'>;

const allLive = records(livePack);
const { overlay: _, ...HEAD } = getTableColumns(livePack);
const selectHead = prepared((db) => db.select(HEAD).from(livePack).prepare());

/** The version in force, and why it is set aside if it is. */
export function headOf(db: Db): Pick<Head, 'version' | 'problems'> {
  return selectHead(db).get() ?? { version: 0, problems: '' };
}

export function ownTexts(db: Db): Texts {
  return textsAt(db, headOf(db).version) as Texts;
}

function itemsIn(overlay: Overlay): Map<string, Item> {
  const items = overlay.filter(([name]) => name.startsWith('items.'));
  return new Map(items.map(([name, item]) => [name.slice('items.'.length), item as Item]));
}

export class Library {
  readonly #inns: Inns;
  readonly #shipped: Content;
  readonly #checker: Checker;
  readonly #editions = new LRUCache<string, Content>({ maxSize: KEPT_ENTRIES });
  readonly #rechecks = new Map<string, Promise<void>>();
  /** The inns that an admin has come by since the bot started. */
  readonly #visited = new Set<string>();

  constructor(inns: Inns, shipped: Content, checker: Checker) {
    this.#inns = inns;
    this.#shipped = shipped;
    this.#checker = checker;
  }

  get release(): string {
    return releaseOf(this.#shipped);
  }

  /** Its pack was last checked by another release. */
  isStale(innId: string): boolean {
    const head = this.#inns.withInn(innId, (db) => selectHead(db).get());
    return head !== undefined && head.release !== this.release;
  }

  /** After an upgrade, checks the inn's pack again in the worker, which `contentOf` would have to do on this thread. */
  async ready(innId: string): Promise<void> {
    if (!this.isStale(innId)) return;
    await this.#rechecks.getOrInsertComputed(innId, () =>
      this.#recheck(innId).finally(() => this.#rechecks.delete(innId)),
    );
  }

  contentOf(innId: string): Content {
    return this.#inns.withInn(innId, (db) => {
      const head = selectHead(db).get();
      if (head && head.release !== this.release) {
        this.install(db, head.version, review({ own: ownTexts(db) }));
        return this.contentOf(innId);
      }
      return head?.edition ? (this.#editions.get(head.edition) ?? this.#load(db)) : this.#shipped;
    });
  }

  /** True once each run, for an inn whose pack is set aside. */
  takeAlarm(innId: string): boolean {
    if (this.#visited.has(innId)) return false;
    this.#visited.add(innId);
    return this.#inns.withInn(innId, headOf).problems !== '';
  }

  /** Puts a version in force, or sets it aside if it has problems. */
  install(db: Db, version: number, verdict: Verdict): void {
    const refused = 'problems' in verdict;
    const overlay = refused ? [] : verdict.overlay;
    const problems = refused ? report(verdict.problems.first, 'problem', verdict.problems.total) : '';
    const edition = refused || overlay.length === 0 ? '' : hash('sha1', this.release + tomlOf(new Map(verdict.texts)));
    atomically(db, () => {
      const [leaving, staying] = [itemsIn(allLive.find(db, 1)?.overlay ?? []), itemsIn(overlay)];
      keepDefinitions(db, new Map(leaving.entries().filter(([id]) => !staying.has(id))));
      allLive.put(db, { id: 1, version, release: this.release, edition, problems, overlay });
    });
  }

  async #recheck(innId: string): Promise<void> {
    const verdict = await this.#checker.review({ own: this.#inns.withInn(innId, ownTexts) });
    if (this.isStale(innId)) this.#inns.withInn(innId, (db) => this.install(db, headOf(db).version, verdict));
  }

  #load(db: Db): Content {
    const { edition, overlay } = allLive.get(db, 1);
    const content = overlaid(this.#shipped, overlay, edition);
    this.#editions.set(edition, content, { size: overlay.length + OVERHEAD });
    return content;
  }
}
