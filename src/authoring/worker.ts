// What the worker thread can be asked to do.
export { auditBooksIn } from './auditor.ts';
export { diagram } from './diagram.ts';
export { review } from './review.ts';

/** Where this file is, whether it has been built or not. */
export const filename = import.meta.filename;
