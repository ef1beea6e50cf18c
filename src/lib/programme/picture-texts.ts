import { m } from '#lib/paraglide/messages.js';
import { MAX_MEGABYTES, MAX_MEGAPIXELS } from '#lib/pictures/limits.ts';
import type { PictureRefusal } from '#lib/pictures/refusal.ts';

export const PICTURE_REFUSALS: Readonly<Record<PictureRefusal, () => string>> = {
  tooHeavy: () => m.picture_too_heavy({ limit: MAX_MEGABYTES }),
  tooWide: () => m.picture_too_wide({ limit: MAX_MEGAPIXELS }),
  cutShort: m.picture_cut_short,
  tooComplex: m.picture_too_complex,
  blank: m.picture_blank,
  unreadable: m.picture_unreadable,
};
