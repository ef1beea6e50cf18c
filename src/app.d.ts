import type { VoicePack } from './lib/voice/pack.ts';

declare global {
  /** The packs in `static/audio`, the default first. Written in by the build. */
  const __VOICE_PACKS__: readonly VoicePack[];
  /** The room server named by `LOTO_ROOMS_URL` at build time, or '' for the page's own origin. */
  const __ROOMS_URL__: string;
  /** `boot.js`, without its comments. */
  const __BOOT_SCRIPT__: string;

  namespace App {
    interface PageState {
      /** Set where the app wrote the cards into the address, and no link brought them. */
      ownAddress?: boolean;
    }
  }

  interface Window {
    /** The button last tapped before the app started, kept by `boot.js`. */
    earlyTap?: HTMLElement | null;
  }
}
