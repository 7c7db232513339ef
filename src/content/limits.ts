// How much content a server may have. Its whole pack must fit in one file, so that an export can always be uploaded.
const MEGABYTES = 4;

export const MOST_BYTES = MEGABYTES * 1024 * 1024;
export const MOST_ENTRIES = 20_000;
export const SIZE_LIMIT = `${MEGABYTES} MB`;
