import { expect, test } from 'vitest';
import { hostAfter, personCalled } from '../../testing/host.ts';
import { MAX_DECISIONS } from '../game/evening/decisions.ts';
import { refusalText } from './refusal-text.ts';

const ROWS = [
  [1, 11, 21, 31, 41],
  [2, 12, 22, 32, 42],
];

test('a prize with no free place and a full evening are each refused in words', () => {
  const host = hostAfter('tantan', ROWS.flat());
  host.plan({ prizes: ['Nồi'] });
  host.record(ROWS[0], 'kinh', 'An');
  host.record(ROWS[1], 'kinh', 'Bình');
  const { view } = host;
  const give = { type: 'give', prize: 'prize-1', wins: [host.idOf('Bình')], from: [] };
  expect(refusalText(view, give)).toContain('không còn phần nào trống');

  const rename = { type: 'renamePerson', person: personCalled('An') };
  const full = { ...view, evening: { ...view.evening, decisions: Array(MAX_DECISIONS) } };
  expect(refusalText(view, rename)).toBe('');
  expect(refusalText(full, rename)).toContain('Buổi mới');
});
