import { expect, test } from 'vitest';
import { resultsOf } from '#lib/game/evening/awards.ts';
import { range } from '#lib/game/numbers.ts';
import { publicView } from '#lib/game/view.ts';
import { hostAfter } from '../../../../testing/host.ts';
import { settleTie, winTogether } from '../../../../testing/ties.ts';
import { awardPages, buildUp, listPages } from './pages.ts';

const guests = (count) => range(count).map((place) => `Khách ${place}`);
const namesOn = (pages) =>
  pages.flatMap(({ holders }) => holders.map(({ winner }) => winner.person.name));

function resultsAfter(prizes, play) {
  const host = hostAfter('tantan', []);
  host.plan({ prizes });
  play(host);
  return resultsOf(publicView(host.view).ledger);
}

test.each([3, 60, 100])('each of %i holders is named once, twelve at most at a time', (count) => {
  const results = resultsAfter([`Ly x${count}`, 'Xe'], (host) => winTogether(host, guests(count)));
  for (const pages of [buildUp(results).map((page) => [page]), listPages(results)]) {
    expect(pages.flatMap(namesOn)).toEqual(guests(count));
    expect(Math.max(...pages.map((page) => namesOn(page).length))).toBeLessThanOrEqual(12);
    expect(pages.flat().at(-1).result).toMatchObject({ prize: { name: 'Xe' }, free: 1 });
  }
});

test('those who share a place are paged too, and said to share it', () => {
  const results = resultsAfter(['Bánh'], (host) => {
    winTogether(host, guests(30));
    settleTie(host, 'share');
  });
  const pages = buildUp(results);
  expect(pages.map(({ holders }) => holders.length)).toEqual([10, 10, 10]);
  expect(pages.flatMap(({ holders }) => holders).every(({ shares }) => shares)).toBe(true);
});

test('a long programme builds up through its last prizes, and lists them all', () => {
  const names = range(100).map((round) => `Giải ${round}`);
  const results = resultsAfter(names, () => undefined);
  const prizesOn = (pages) => pages.map(({ result }) => result.prize.name);
  expect(prizesOn(buildUp(results))).toEqual(names.slice(-20));
  expect(prizesOn(listPages(results).flat())).toEqual(names);
});

test('with no prizes each of 500 winners is named once, on pages that a hall can read', () => {
  const sizes = [300, ...Array(200).fill(1)];
  const awards = sizes.map((length, id) => ({
    winners: Array.from({ length }, (_, place) => `${id} ${place}`),
  }));
  const pages = awardPages(awards).map((page) => page.flatMap(({ winners }) => winners));
  expect(pages.flat()).toEqual(awards.flatMap(({ winners }) => winners));
  expect(Math.max(...pages.map(({ length }) => length))).toBeLessThanOrEqual(24);
});
