// Format 2 looked a win's round and prize up in the programme. They are written into it as it showed them.
import * as v from 'valibot';
import { awardId } from '../../game/evening/wins.ts';
import { Count, DrawCount, Id, Words } from '../../game/fields.ts';
import { fieldsOf, itemsOf, type Flaw } from '../format.ts';
import { OldWin } from './game-3-to-4.ts';

const WinOfFormat2 = v.object({
  ...v.omit(OldWin, ['serial', 'award', 'round', 'words', 'person']).entries,
  recordedAt: DrawCount,
});

const listOf = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);

/** What it cannot make sense of is passed on, for the next migration to keep or drop. */
export function gameOfFormat2(data: Record<string, unknown>, flaw: Flaw): Record<string, unknown> {
  const { rounds, wins: oldWins, programme, set, cue, shouts, settled, desk, ...same } = data;
  const round = fieldsOf(data.round);
  const roundId = v.is(Count, round.id) ? round.id : 0;
  const called = listOf(round.called);
  const prizes = listOf(fieldsOf(programme).prizes);

  const earlier = itemsOf(WinOfFormat2, oldWins, flaw);
  const ids = [...new Set([...itemsOf(Count, rounds, flaw), ...earlier.map((win) => win.roundId)])];
  const numberOf = (id: number): number => ids.indexOf(id) + 1 || ids.length + 1;

  const cheered = new Set<string>();
  const wins = earlier.map(({ recordedAt, ...win }, serial): OldWin => {
    const present = win.roundId === roundId;
    // An ended round's numbers are gone, and its draws tell its awards apart as well.
    const award = awardId(
      win.roundId,
      win.prize,
      (present && Number(called[win.draw - 1])) || win.draw,
    );
    if (present && recordedAt === called.length) cheered.add(award);
    const words = prizes[numberOf(win.roundId) - 1];
    const place = { round: numberOf(win.roundId), words: v.is(Words, words) ? words : '' };
    return { ...win, ...place, serial, award, person: null };
  });
  const ties = wins.map(({ award }) => ({ award, way: 'share', tokens: [] }));
  const seated = (claim: unknown): unknown => claim && { ...fieldsOf(claim), person: null };

  return {
    ...same,
    round: { ...round, number: numberOf(roundId) },
    verse: cue,
    desk: desk && { ...fieldsOf(desk), claim: seated(fieldsOf(desk).claim) },
    claims: Array.isArray(shouts) ? shouts.map(seated) : shouts,
    settled: itemsOf(Id, settled, flaw).map((id) => {
      const won = wins.some((win) => win.id === id);
      return { id, outcome: won ? 'won' : 'dismissed', win: won ? id : null };
    }),
    spotlight: [...cheered],
    // An evening that kept no time is taken to be long over.
    lastDrawAt: ids.length ? Math.max(0, ...wins.map(({ time }) => time ?? 0)) : null,
    evening: {
      wins,
      ties,
      set,
      programme: programme && { ...fieldsOf(programme), onePrizeEach: false, sealed: false },
      counted: ids.filter((id) => id !== roundId).map(numberOf),
    },
  };
}
