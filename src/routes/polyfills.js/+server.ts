import script from 'virtual:polyfills';

export const prerender = true;

/** Fetched by `boot.js`, in old browsers alone. */
export const GET = (): Response =>
  new Response(script, { headers: { 'content-type': 'text/javascript' } });
