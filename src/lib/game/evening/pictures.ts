// The logo and the prizes' photographs. They live beside a game, which holds only their ids.
import * as v from 'valibot';
import { text } from '../fields.ts';
import { hashOf } from '../round/seal.ts';

/** In characters of a data URL. Every guest is sent the logo. */
export const MAX_LOGO_LENGTH = 40_000;
export const MAX_PHOTO_LENGTH = 120_000;

/** A data URL of pixels, which can hold no script. */
export const Picture = v.pipe(
  text(MAX_PHOTO_LENGTH),
  v.regex(/^data:image\/(png|jpeg|webp);base64,[\w+/]+=*$/),
);

export const pictureId = (picture: string): string => hashOf(picture).slice(0, 16);
