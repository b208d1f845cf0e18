/** As it is stored: compressed and encrypted. */
export const MAX_PART_BYTES = 2_000_000;
export const MAX_PARTS = 2000;
export const MAX_COPY_BYTES = 50_000_000;
/** One more takes the place of the one that was seen longest ago. */
export const MAX_DEVICES = 20;
/** A copy that no device has asked for in this long is deleted. Browsers keep no cookie for longer. */
export const COPY_DAYS = 400;
export const DEFAULT_COPY_SPACE_MB = 2000;
/** The players whom one browser's cookies hold: the last to play. More would not fit in a request's headers. */
export const MAX_COOKIES = 60;
