/** What the app reads of a voice pack's manifest. */
export interface VoicePack {
  readonly id: string;
  readonly name: string;
  readonly gender: 'female' | 'male';
  readonly accent: 'south' | 'north' | 'central';
  readonly licence: string;
  readonly credit: string;
  /** Changes whenever a clip does. */
  readonly hash: string;
}

/** The pack with this id, or the default one, which is listed first. */
export const pickPack = (packs: readonly VoicePack[], id: string): VoicePack | undefined =>
  packs.find((pack) => pack.id === id) ?? packs[0];
