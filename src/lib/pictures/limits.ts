/** Above most phones' photographs, and below what would hang an old phone. */
export const MAX_MEGABYTES = 15;
export const MAX_MEGAPIXELS = 64;
