import type { Handle } from '@sveltejs/kit/hooks';
import { asset } from '$app/paths';
import { m } from '#lib/paraglide/messages.js';

/** Runs only while pages are prerendered: fills in the parts of `app.html` that precede the app. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, {
    // A font that arrives after the first paint shifts the text.
    preload: ({ type }) => type === 'js' || type === 'font',
    transformPageChunk: ({ html }) =>
      html
        .replace('%loto.boot%', () => `<script>${__BOOT_SCRIPT__}</script>`)
        .replace('%loto.title%', m.title_home())
        .replaceAll('%loto.description%', m.description())
        // Most chat apps fetch only a whole address.
        .replace('%loto.picture%', __SITE_URL__ ? `${__SITE_URL__}/share.jpg` : asset('share.jpg'))
        .replace('%loto.tooOld%', m.browser_too_old())
        .replace('%loto.noScript%', m.no_script()),
  });
