// What is kept offline, and under which cache names.
import { version } from '$app/env';
import { assets, immutable, prerendered } from '$app/manifest';
import { self } from '$app/service-worker';
import { pickPack, type VoicePack } from '../lib/voice/pack.ts';

declare const __VOICE_PACKS__: readonly VoicePack[];

export interface Bundle {
  readonly cacheName: string;
  readonly urls: readonly string[];
}

export const SCOPE = self.registration.scope;
/** The room server's addresses, which must always reach it. */
export const ROOMS = `${SCOPE}rooms/`;
export const PACKS = __VOICE_PACKS__;

/** Other sites may share this origin, and so may a second copy of the app. */
export const PREFIX = `loto ${new URL(SCOPE).pathname} `;

const urlsOf = (files: readonly { path: string }[]): string[] =>
  files.map(({ path }) => new URL(path.replace(/^\//, ''), SCOPE).href);

export const APP: Bundle = {
  cacheName: `${PREFIX}app ${version}`,
  urls: urlsOf([
    ...prerendered,
    ...immutable,
    ...assets.filter(({ path }) => !/^\/?(audio\/|licences\/|share\.jpg)/.test(path)),
  ]),
};

export const voicePrefix = (id: string): string => `${PREFIX}voice ${id} `;

/** Named by the pack's hash: regenerated clips get a new cache, and unchanged ones outlive updates. */
export const voiceCacheName = (pack: VoicePack): string => voicePrefix(pack.id) + pack.hash;

export const voiceFolder = ({ id }: VoicePack): string => `${SCOPE}audio/${id}/`;

export const isChant = (url: string): boolean => /\/chant-[^/]*$/.test(url);

export function voiceBundles(id: string, chants: boolean): Bundle[] {
  const pack = pickPack(PACKS, id);
  if (!pack) return [];
  const folder = voiceFolder(pack);
  const calls = urlsOf(assets).filter(
    (url) => url.startsWith(folder) && url.endsWith('.mp3') && !isChant(url),
  );
  const verses = chants ? pack.verses.map((clip) => `${folder}${clip}.mp3`) : [];
  return [{ cacheName: voiceCacheName(pack), urls: [...calls, ...verses] }];
}
