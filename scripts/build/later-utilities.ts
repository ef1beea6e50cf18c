import type { Plugin } from 'vite';

/** The components whose utilities `app.css` holds. Its `@source` lines name the same files. */
const FIRST_CARD = [
  /\/src\/(routes\/\+|lib\/(app|player|ui)\/)[^/]+$/,
  /\/src\/lib\/room\/(RoomDoor|RoomMessage|JoinForm|Guest|GuestTable|GuestStrip)\.svelte$/,
];

/** Has every other component bring the rest of Tailwind's utilities, so that the first card need not. */
export const laterUtilities = (): Plugin => ({
  name: 'loto-later-utilities',
  enforce: 'post',
  transform: {
    filter: { id: { include: /\/src\/.*\.svelte$/, exclude: [...FIRST_CARD, /\/node_modules\//] } },
    handler: (code) => ({ code: `${code}\nimport '/src/styles/later-utilities.css';`, map: null }),
  },
});
