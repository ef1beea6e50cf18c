// A sealed draw. The host is bound by the seal before a guest says the cut, so neither picks the order.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { Count, DrawCount, RoundNumber, whole } from '../fields.ts';
import { NUMBERS, range } from '../numbers.ts';
import type { Random } from '../random.ts';

export const SECRET_LENGTH = 32;
export const CUT_DIGITS = 6;

const hex = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.length(length), v.regex(/^[\da-f]*$/));

export const Cut = whole(0, 10 ** CUT_DIGITS - 1);

export const Seal = v.object({
  secret: hex(SECRET_LENGTH),
  hash: hex(64),
  /** Null until a guest has called it out. Nothing is drawn before then. */
  cut: v.nullable(Cut),
});
export type Seal = v.InferOutput<typeof Seal>;

/** What the evening keeps of a sealed round, for anyone to check. */
export const OpenedSeal = v.object({
  hash: hex(64),
  cut: Cut,
  /** Null if it was lost with the host's device. */
  secret: v.nullable(hex(SECRET_LENGTH)),
  /** Null for an abandoned round of an old save. */
  roundId: v.nullable(Count),
  round: RoundNumber,
  /** How many numbers came in its order. */
  drawn: DrawCount,
  /** Whether the round went on after those, in a new order with no seal. */
  playedOn: v.boolean(),
});
export type OpenedSeal = v.InferOutput<typeof OpenedSeal>;

export const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export function newSeal(random: Random): Seal {
  const secret = range(SECRET_LENGTH)
    .map(() => random(16).toString(16))
    .join('');
  return { secret, hash: hashOf(secret), cut: null };
}

/** 1–90, sorted by the hash of `prefix:n`. */
export const hashOrder = (prefix: string): number[] =>
  NUMBERS.map((number) => ({ number, hash: hashOf(`${prefix}:${number}`) }))
    .sort((a, b) => (a.hash < b.hash ? -1 : 1))
    .map(({ number }) => number);

/** Links that were shared depend on this: never change it. */
export const sealedOrder = (secret: string, cut: number): number[] => hashOrder(`${secret}:${cut}`);
