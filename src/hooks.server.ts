import type { Handle } from '@sveltejs/kit/hooks';
import { m } from '#lib/paraglide/messages.js';

/** Runs only while pages are prerendered: fills in the parts of `app.html` that precede the app. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    // A font that arrives after the first paint shifts the text.
    preload: ({ type }) => type === 'js' || type === 'font',
    transformPageChunk: ({ html }) =>
      html
        .replace('%loto.boot%', () => `<script>${__BOOT_SCRIPT__}</script>`)
        .replace('%loto.tooOld%', m.browser_too_old())
        .replace('%loto.noScript%', m.no_script()),
  });
