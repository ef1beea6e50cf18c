/** What the app reads of a voice pack's manifest. */
export interface VoicePack {
  readonly id: string;
  readonly name: string;
  readonly gender: 'female' | 'male';
  readonly accent: 'south' | 'north' | 'central' | 'foreign';
  readonly engine: string;
  readonly licence: string;
  readonly credit: string;
  /** Changes whenever a clip does. */
  readonly hash: string;
  /** The ids of earlier packs, a stored choice of which now means this one. */
  readonly replaces: readonly string[];
  /** The verse clips that it has. */
  readonly verses: readonly string[];
}

/** The pack with this id, its successor, or else the default one, which is listed first. */
export const pickPack = (packs: readonly VoicePack[], id: string): VoicePack | undefined =>
  packs.find((pack) => pack.id === id) ??
  packs.find(({ replaces }) => replaces.includes(id)) ??
  packs[0];
