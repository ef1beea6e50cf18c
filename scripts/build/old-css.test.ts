import postcss from 'postcss';
import { expect, test } from 'vitest';
import { OLD_CSS_PLUGINS } from './old-css.ts';

async function lower(css) {
  const result = await postcss(OLD_CSS_PLUGINS).process(css, { from: 'a.css' });
  if (result.warnings().length) throw new Error(result.warnings().join());
  return result.css.replace(/\s/g, '');
}

test.each([
  ['.a.s .b:where(.s) {top:0}', '.a.s.b.s{top:0}'],
  ['.a { &:hover {top:0} }', '.a:hover{top:0}'],
  ['a {padding-inline:var(--x)}', 'a{padding-left:var(--x);padding-right:var(--x)}'],
  ['a {--h:calc(100svh - 1em)}', 'a{--h:calc(calc(100*var(--svh))-1em)}'],
  ['a {color:oklch(0 0 0)}', 'a{color:rgb(0,0,0)}'],
  ['@media (width >= 9em) {a{top:0}}', '@media(min-width:9em){a{top:0}}'],
  ['@property --x {syntax:"*";inherits:false;initial-value:a}', '*{--x:a'],
])('%s is lowered', async (css, lowered) => {
  expect(await lower(css)).toContain(lowered);
});

test.each([
  'a:has(b) {top:0}',
  '@container (width > 1em) {a{top:0}}',
  '@layer base {a{top:0}}',
  'a {font-size:9cqw}',
  'a {height:2lh}',
  'a {aspect-ratio:1}',
  '@keyframes k {to {scale:2}}',
  'a {color:color-mix(in oklab,var(--a),red)}',
  'a {width:1em;width:calc(var(--a) * 9cqw)}',
  'a {--size:1em;--size:9cqw}',
  'a {background:linear-gradient(red,blue) text}',
])('%s is refused', async (css) => {
  await expect(lower(css)).rejects.toThrow('too new');
});

test.each([
  '@supports (width:1cqw) {a {width:9cqw}}',
  '@supports selector(:has(b)) {a:has(b) {top:0}}',
  'a {width:1em;width:9cqw}',
  'a {transform:scale(2) rotate(1deg);background:linear-gradient(red,blue)}',
])('%s is let through', async (css) => {
  await expect(lower(css)).resolves.toBeTruthy();
});
