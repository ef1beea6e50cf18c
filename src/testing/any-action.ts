// Whatever a host might do about the wins, prizes and people of an evening, chosen at random.
import type { Action } from '../lib/game/actions.ts';
import { awardsOf } from '../lib/game/evening/awards.ts';
import { TieWay } from '../lib/game/evening/decisions.ts';
import { questionsOf, type Question } from '../lib/game/evening/questions.ts';
import { leftOver } from '../lib/game/evening/rounds.ts';
import type { Random } from '../lib/game/random.ts';
import type { View } from '../lib/game/view.ts';
import { personCalled, programmeWith } from './host.ts';

export const NAMES = ['An', 'Bình', 'Chi', 'Dũng'];

export const pick = <T>(items: readonly T[], random: Random): T | undefined =>
  items[random(items.length || 1)];

/** One of the host's ways to answer a question. */
export function someAnswer(question: Question, random: Random): Action {
  const prize = question.prize.id;
  const agrees = random(4) > 0;
  switch (question.kind) {
    case 'offer': {
      const wins = question.winners.map(({ id }) => id);
      return agrees ? { type: 'give', prize, wins, from: [] } : { type: 'withhold', wins };
    }
    case 'tie':
      return {
        type: 'settleTie',
        award: question.award.id,
        way: pick(TieWay.options, random) ?? 'draw',
      };
    case 'contest': {
      const [wins, from] = [[question.winner.id], question.holder.winners.map(({ id }) => id)];
      return agrees ? { type: 'give', prize, wins, from } : { type: 'keepHolder', wins };
    }
    case 'overGiven':
      return { type: 'keepAllHolders', prize };
  }
}

/** Three rounds of few places, so that they run out. Bingo 90 has a prize for its first goal too. */
export function someProgramme(
  random: Random,
): Extract<Action, { type: 'setProgramme' }>['programme'] {
  const prizes = ['Ly', 'Nồi', 'Xe'].map((name) => `${name} x${1 + random(2)}`);
  const programme = programmeWith(prizes, { onePrizeEach: !random(3), sealed: !random(4) });
  const rounds = programme.rounds.map((round, index) => ({
    ...round,
    oneRow: index % 2 ? null : { id: `row-${index}`, name: `Kẹo ${index}`, count: 1, photo: null },
  }));
  return { ...programme, rounds: random(5) ? rounds : rounds.reverse() };
}

export function someCorrection(view: View, random: Random): Action {
  const { ledger } = view;
  const one = <T>(items: readonly T[]): T | undefined => pick(items, random);
  const award = one(awardsOf(ledger));
  const wins = one(award?.winners ?? [])?.wins ?? [];
  const withdraw = ledger.wins.map(({ id }) => id);
  const prize = one(ledger.prizes);
  const personId = (): string => one(ledger.people)?.id ?? '';
  const person = personCalled(one(NAMES) ?? '');
  const actions: Action[] = [
    { type: 'strike', ids: wins },
    { type: 'restore', id: one(ledger.struck)?.id ?? '' },
    { type: 'correctWin', wins, person, number: (random(2) && award?.round) || 1 + random(3) },
    { type: 'settleTie', award: award?.id ?? '', way: one(TieWay.options) ?? 'draw' },
    {
      type: 'give',
      prize: prize?.id ?? '',
      wins: wins.slice(0, 1),
      from: one(prize?.places ?? []) ?? [],
    },
    { type: 'withhold', wins },
    { type: 'renamePerson', person: { id: personId(), name: `Tên ${random(99)}`, note: 'Kho' } },
    { type: 'mergePeople', from: personId(), into: personId() },
    { type: 'playAgainFor', prize: one(leftOver(view))?.id ?? '' },
    { type: 'setProgramme', programme: someProgramme(random), withdraw },
    { type: 'revert', revision: view.undoable?.revision ?? 0 },
    { type: 'takeBackRound', number: 1 + random(6), id: 1 + random(2 ** 30), withdraw },
  ];
  const question = random(2) ? one(questionsOf(ledger)) : undefined;
  return question ? someAnswer(question, random) : (one(actions) as Action);
}
