import type { Fault } from '../problem.ts';
import type { Draft } from './draft.ts';

export const shopsChecks: ((draft: Draft) => Iterable<Fault>)[] = [];
