/** In characters of a data URL. */
export const MAX_LOGO_LENGTH = 40_000;
export const MAX_PHOTO_LENGTH = 120_000;

/** Above most phones' photographs, and below what would hang an old phone. */
export const MAX_MEGABYTES = 15;
export const MAX_MEGAPIXELS = 64;
