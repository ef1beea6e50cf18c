// Writes 404.html, which GitHub Pages and `loto` show for any unknown address. It is shown at any
// depth, where no relative link holds, so it stands alone and names the base path.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const { LOTO_BASE = '', LOTO_OUT = 'build' } = process.env;

const STYLE = `
html { color: #2b1a12; background: #fdf3e1; font: 112.5%/1.5 system-ui, sans-serif; }
main { max-width: 24rem; margin: 18vh auto 0; padding: 0 1rem; text-align: center; }
b { display: inline-block; width: 2em; margin: 0 0.1em; border: 0.14em solid #7dd3fc;
  border-radius: 50%; color: #2b1a12; background: #fffdf8; font-size: 2rem; line-height: 2em; }
b:last-child { border-color: #d6164b; }
h1 { margin: 1.5rem 0 0; font-size: 1.5rem; }
p { margin: 0.25rem 0 1.75rem; }
a { display: inline-block; padding: 0.7rem 1.5rem; border-radius: 0.8rem; color: #fff;
  background: linear-gradient(to right, #4f46e5, #9333ea); font-weight: 700; text-decoration: none; }
@media (prefers-color-scheme: dark) { html { color: #fbf1e4; background: #190f24; } }
`;
const styleHash = createHash('sha256').update(STYLE).digest('base64');

writeFileSync(
  join(LOTO_OUT, '404.html'),
  `<!doctype html>
<html lang="vi">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src 'self'; style-src 'sha256-${styleHash}'">
<link rel="icon" href="${LOTO_BASE}/icon.svg" type="image/svg+xml">
<title>Không có trang này · Lô Tô</title>
<style>${STYLE}</style>
<main>
<div aria-hidden="true"><b>4</b><b>0</b><b>4</b></div>
<h1>Không có trang này</h1>
<p lang="en">There is no page at this address.</p>
<a href="${LOTO_BASE}/">Về trang Lô Tô</a>
</main>
</html>
`,
);
