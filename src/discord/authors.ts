// The way of an author's click, which is to their desk or into their sandbox. Each takes Manage Server, every time.

import type { AutocompleteInteraction, BaseInteraction } from 'discord.js';
import { Desk, type Office } from '../authoring/desk.ts';
import type { Session } from '../game/session.ts';
import { clearedAwayScreen, previewScreen } from '../screens/authoring/preview.ts';
import { SET_ASIDE } from '../screens/authoring/words.ts';
import { adminsOnlyScreen, foreignControlScreen } from '../screens/notices.ts';
import type { Screen, Task } from '../screens/screen.ts';
import type { Answer, Choices, DeskCommand, Tasks } from './command.ts';
import { isAdmin } from './permissions.ts';

type Visit = BaseInteraction<'cached'>;

export class Authors {
  readonly #office: Office;
  readonly #tasks: Map<string, Tasks[keyof Tasks]>;

  constructor(office: Office, commands: DeskCommand[]) {
    this.#office = office;
    this.#tasks = new Map(commands.flatMap(({ tasks }) => Object.entries(tasks)));
  }

  atDesk(visit: Visit, work: (desk: Desk) => Answer): Answer {
    return isAdmin(visit) ? work(this.#deskOf(visit)) : adminsOnlyScreen();
  }

  suggest(command: DeskCommand, visit: AutocompleteInteraction<'cached'>): Choices {
    return isAdmin(visit) ? command.suggest(this.#deskOf(visit), visit) : [];
  }

  perform(visit: Visit, { task, keys }: Task, typed: Record<string, string>): Answer {
    const work = this.#tasks.get(task);
    return work ? this.atDesk(visit, (desk) => work(desk, keys, typed)) : foreignControlScreen();
  }

  inSandbox(visit: Visit, work: (session: Session) => Screen): Screen {
    if (!isAdmin(visit)) return adminsOnlyScreen();
    const { sandboxes } = this.#office;
    const screen = sandboxes.play(visit.guildId, visit.user.id, (session) => previewScreen(work(session), session));
    return screen ?? clearedAwayScreen();
  }

  /** Tells the first admin to come by that the server's content has been set aside. */
  alert(visit: Visit, screen: Screen): Screen {
    const news = isAdmin(visit) && this.#office.library.takeAlarm(visit.guildId);
    return news ? { ...screen, lines: [...screen.lines, SET_ASIDE] } : screen;
  }

  #deskOf({ guildId, user }: Visit): Desk {
    this.#office.checker.warm();
    return new Desk(this.#office, guildId, user.id);
  }
}
