import { appAddress } from '#lib/app/address.ts';

export const guestAddress = (code: string): string => `${appAddress()}?room=${code}`;

export const stageAddress = (code: string): string => `${appAddress()}stage/?room=${code}`;

/** The key is in the fragment, which a browser sends to no server. */
export const remoteAddress = (code: string, key: string): string =>
  `${guestAddress(code)}#remote=${key}`;

/** The digits of `?room=`, as people paste them. Undefined unless there are six. */
export const readRoomCode = (typed: string): string | undefined =>
  /^\d{6}$/.exec(typed.normalize('NFKC').replace(/[\s\p{P}\p{Cf}]/gu, ''))?.[0];
