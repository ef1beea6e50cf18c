/** Where the site will stand, with no slash at its end, or '' if that is not known. */
export function siteUrl(address = ''): string {
  if (!address) return '';
  const url = URL.parse(address);
  if (!url?.protocol.startsWith('http')) {
    throw new Error(`LOTO_SITE_URL must begin with https:// or http://, but is "${address}".`);
  }
  return url.origin + url.pathname.replace(/\/$/, '');
}
