// The reasons, other than a bug, for which an inn cannot be visited. In each case nothing has been saved.
const OUT_OF_ROOM = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMOPEN|SHMSIZE)|ENOSPC|EDQUOT)$/;
const DAMAGED = /^SQLITE_(CORRUPT|NOTADB)/;

export type Hindrance = 'damaged' | 'newer' | 'full' | 'departed';

export class InnUnavailable extends Error {
  readonly hindrance: Hindrance;

  constructor(hindrance: Hindrance, message: string, options?: ErrorOptions) {
    super(message, options);
    this.hindrance = hindrance;
  }
}

export function damaged(file: string, options?: ErrorOptions): InnUnavailable {
  const message = `${file} is damaged, and is left as it is. Restore it from a backup.`;
  return new InnUnavailable('damaged', message, options);
}

/** What an error says about an inn's file, if anything. Drizzle wraps some of SQLite's errors. */
export function diagnose(error: unknown, file: string): InnUnavailable | undefined {
  if (error instanceof InnUnavailable) return error;
  if (!(error instanceof Error)) return undefined;
  const { code = '' } = error as NodeJS.ErrnoException;
  if (DAMAGED.test(code)) return damaged(file, { cause: error });
  if (OUT_OF_ROOM.test(code)) return new InnUnavailable('full', 'The disk is full or unwritable.', { cause: error });
  return diagnose(error.cause, file);
}
