/** Something that the host can mend. Its message says how, and is printed without a stack. */
export class Failure extends Error {}
