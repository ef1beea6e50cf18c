import type { Action, ActionOf } from './actions.ts';
import { acceptShouts, check, dismiss, record, renameWin, shout } from './apply-claims.ts';
import { call, correct, draw, leave, nextRound, start, undo, type Outcome } from './apply-draws.ts';
import { parseCode } from './code.ts';
import { eventsBetween, type GameEvent } from './events.ts';
import { isClaimOpen, paused, type Context, type Game, type Refusal } from './game.ts';
import { cleanProgramme } from './programme.ts';
import type { RuleSetId } from './rule-set.ts';
import { accept, refuse, type Parsed } from './typed-text.ts';
import { viewFor } from './view.ts';
import { winsOf } from './wins.ts';

/** Any of these would change the verdict on a claim that is being heard. */
const HELD_BY_CLAIMS: readonly Action['type'][] = [
  'draw',
  'call',
  'undo',
  'correct',
  'switchRules',
];

/** Once a round has a claim or a winner, its rules are settled. */
function withRules(game: Game, rules: RuleSetId): Game {
  const settled = isClaimOpen(game) || winsOf(game.wins, game.round.id).length > 0;
  return settled ? game : { ...game, round: { ...game.round, rules } };
}

function prefer(game: Game, { rules, seconds }: ActionOf<'prefer'>): Game {
  if (rules === game.nextRules && seconds === game.seconds) return game;
  const next = { ...game, nextRules: rules, seconds };
  return game.round.called.length ? next : withRules(next, rules);
}

function followSet(game: Game, { set }: ActionOf<'followSet'>): Game {
  const code = set && parseCode(set.code, 'set');
  if (!code?.ok) return { ...game, set: null };
  const { id } = code.value.rules;
  return withRules({ ...game, set, nextRules: id }, id);
}

function change(game: Game, action: Action, context: Context): Outcome {
  switch (action.type) {
    case 'draw':
      return draw(game, context);
    case 'call':
      return call(game, action, context);
    case 'undo':
      return undo(game, action);
    case 'correct':
      return correct(game, action);
    case 'newRound':
      return nextRound(game, action, context);
    case 'useBag':
      return accept(
        action.bag === game.bag ? game : { ...paused(game, null), bag: action.bag, cue: null },
      );
    case 'start':
      return start(game, context);
    case 'pause':
      return accept(paused(game, action.reason));
    case 'leave':
      return accept(leave(game, action));
    case 'check':
      return check(game, action, context);
    case 'endCheck':
      return accept(game.desk ? { ...game, desk: null } : game);
    case 'record':
      return record(game, action, context);
    case 'shout':
      return shout(game, action);
    case 'accept':
      return acceptShouts(game, action, context);
    case 'dismiss':
      return accept(dismiss(game, action));
    case 'renameWin':
      return renameWin(game, action);
    case 'removeWin':
      return accept({ ...game, wins: game.wins.filter(({ id }) => id !== action.id) });
    case 'clearWins':
      return game.wins.every(({ id }) => action.withdraw.includes(id))
        ? accept({ ...game, wins: [], rounds: [], finale: false })
        : refuse({ cause: 'winners' });
    case 'prefer':
      return accept(prefer(game, action));
    case 'switchRules':
      return accept(withRules(game, action.rules));
    case 'followSet':
      return accept(followSet(game, action));
    case 'setProgramme': {
      const programme = cleanProgramme(action.programme);
      return programme ? accept({ ...game, programme }) : refuse({ cause: 'tooLong' });
    }
    case 'finale':
      return accept({ ...paused(game, null), finale: action.finale });
  }
}

/** The one place that decides what is legal. An action that changes nothing gives the same game. */
export function apply(
  game: Game,
  action: Action,
  context: Context,
): Parsed<{ game: Game; events: GameEvent[] }, Refusal> {
  const otherRound = 'round' in action && action.round !== game.round.id;
  const otherStep = 'step' in action && action.step !== game.round.step;
  if (otherRound || otherStep) return refuse({ cause: 'stale' });
  if (HELD_BY_CLAIMS.includes(action.type) && isClaimOpen(game)) {
    return refuse({ cause: 'claimOpen' });
  }

  const outcome = change(game, action, context);
  if (!outcome.ok) return outcome;
  if (outcome.value === game) return accept({ game, events: [] });
  const next = { ...outcome.value, revision: game.revision + 1 };
  return accept({ game: next, events: eventsBetween(viewFor(game), viewFor(next)) });
}
