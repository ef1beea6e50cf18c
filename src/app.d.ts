import type { VoicePack } from './lib/voice/pack.ts';

declare global {
  /** The packs in `static/audio`, the default first. Written in by the build. */
  const __VOICE_PACKS__: readonly VoicePack[];
  /** `boot.js`, without its comments. */
  const __BOOT_SCRIPT__: string;

  interface Window {
    /** The button last tapped before the app started, kept by `boot.js`. */
    earlyTap?: HTMLElement | null;
  }
}
