import type { Fault } from '../problem.ts';
import type { Draft } from './draft.ts';

export const groundsChecks: ((draft: Draft) => Iterable<Fault>)[] = [];
