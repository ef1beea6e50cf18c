import { expect, test } from 'vitest';
import { claimOfFormat3 } from './game-3-to-4.ts';

test.each([
  [
    { name: 'Tư', person: 'seat' },
    { id: 'seat', name: 'Tư' },
  ],
  [
    { name: 'Tư', person: null },
    { id: 'claim', name: 'Tư' },
  ],
  [{ name: '', person: null }, null],
])('an open claim keeps its claimant’s name (%#)', (claim, seat) => {
  expect(claimOfFormat3({ id: 'claim', ...claim })).toMatchObject({ seat });
});
