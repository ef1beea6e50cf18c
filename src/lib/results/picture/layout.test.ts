import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '#lib/game/numbers.ts';
import { eveningWithWins } from '../../../testing/long-evening.ts';
import { GOOD_HEIGHT, layoutOf, MAX_HEIGHT, WIDTH } from './layout.ts';
import { posterOf } from './poster.ts';

/** About what the app's fonts measure. */
const measure = (text, { size }) => text.length * size * 0.45;

const posterWith = (counts, more = {}) => ({
  title: 'Tất niên Công ty Hoàng Long',
  subtitle: 'Danh sách người thắng · 6 tháng 2, 2027',
  logo: 'logo',
  footnote: '',
  sections: counts.map((count, prize) => ({
    heading: `Giải ${prize}: nồi chiên`,
    photo: 'photo',
    entries: range(count).map((at) => ({ name: `Nguyễn Thị Lan ${prize}.${at}`, note: 'Kế toán' })),
  })),
  ...more,
});
const namesOn = ({ shapes }) => shapes.filter(({ text }) => text?.startsWith('Nguyễn'));

test.each([
  [[1, 1, 1], 60],
  [[1, 2, 3, 5, 19, 30], 31],
  [[60], 33],
  [Array(60).fill(1), 23],
])('holders %j fit a phone’s screen, in letters of at least %i pixels', (counts, size) => {
  const layout = layoutOf(posterWith(counts), measure);
  const sizes = namesOn(layout).map(({ type }) => type.size);
  expect(sizes).toHaveLength(counts.reduce((sum, count) => sum + count));
  expect(layout.height).toBeLessThanOrEqual(GOOD_HEIGHT);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(size);
  if (counts.length > 1) expect(sizes[0]).toBeGreaterThan(sizes.at(-1));
});

test('of 2,000 winners it names those of the top prizes, and says how many more there are', () => {
  const layout = layoutOf(posterOf(eveningWithWins(2000)), measure);
  const texts = layout.shapes.map(({ text }) => text);
  expect(layout.height).toBeLessThanOrEqual(GOOD_HEIGHT);
  expect(namesOn(layout).length).toBeGreaterThanOrEqual(100);
  expect(namesOn(layout).length + layout.leftOut).toBe(2000);
  expect(texts).toContain('Giải 40');
  expect(texts).toContain(`Còn ${layout.leftOut} người nữa, có tên trong danh sách đầy đủ.`);
});

test('whatever was typed, nothing overlaps or leaves the picture, and no name is cut', async () => {
  const words = (maxLength) =>
    fc.string({ unit: fc.constantFrom(...'Ww ệ'), maxLength, size: 'max' });
  const entry = fc.record({ name: words(39).map((name) => `N${name}`), note: words(60) });
  const section = fc.record({
    heading: words(59).map((name) => `G${name}`),
    photo: fc.constantFrom('photo', null),
    entries: fc.array(entry, { minLength: 1, maxLength: 14 }),
  });
  const poster = fc.record({
    title: words(60),
    sections: fc.array(section, { maxLength: 30, size: 'max' }),
  });
  const isApart = (a, b) =>
    a.x + a.width <= b.x + 0.01 ||
    a.y + a.height <= b.y + 0.01 ||
    b.x + b.width <= a.x + 0.01 ||
    b.y + b.height <= a.y + 0.01;
  const letters = (texts) => texts.join('').replace(/[^NWwệ]/g, '');
  await fc.assert(
    fc.property(poster, (typed) => {
      const { shapes, height, leftOut } = layoutOf(posterWith([], typed), measure);
      const content = shapes.filter(({ kind }) => kind !== 'panel');
      expect(height).toBeLessThanOrEqual(MAX_HEIGHT);
      expect(
        shapes.filter(
          (one) => one.x < 0 || one.x + one.width > WIDTH || one.y + one.height > height,
        ),
      ).toEqual([]);
      expect(content.every((a, at) => content.slice(0, at).every((b) => isApart(a, b)))).toBe(true);
      const names = typed.sections.flatMap(({ entries }) => entries.map(({ name }) => name));
      const drawn = content.filter(({ type }) => ['dark', 'cream'].includes(type?.ink)).slice(1);
      expect(letters(drawn.map(({ text }) => text))).toBe(
        letters(names.slice(0, names.length - leftOut)),
      );
    }),
    { numRuns: 40 },
  );
});
