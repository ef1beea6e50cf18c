// The actions that call numbers, take them back, and pace them.
import type { ActionOf } from './actions.ts';
import { countingRound, isClaimOpen, paused, playOf } from './game.ts';
import type { Context, Game, Refusal } from './game.ts';
import { LAST_NUMBER } from './numbers.ts';
import { ownWin } from './own-card.ts';
import { newRound, nextNumber } from './round.ts';
import { wonJustNow } from './standings.ts';
import { accept, refuse, type Parsed } from './typed-text.ts';
import { winsNeeding, winsOf } from './wins.ts';

export type Outcome = Parsed<Game, Refusal>;

const withCalled = (game: Game, called: readonly number[]): Game => ({
  ...game,
  round: { ...game.round, called, step: game.round.step + 1 },
  cue: null,
  finale: false,
});

function reveal(before: Game, number: number, context: Context): Game {
  const game = { ...withCalled(before, [...before.round.called, number]), pausedBy: null };
  if (game.runner === null) return game;
  const play = playOf(game);
  const ownKinh = context.ownCard && ownWin(context.ownCard, play);
  if (ownKinh || play.called.length === LAST_NUMBER) return paused(game, null);
  const setWon = game.set?.pauseOnWin && wonJustNow(context.sheets(game.set), play);
  return setWon ? paused(game, 'setWin') : game;
}

function cueOrReveal(game: Game, number: number, context: Context): Game {
  const cue = context.cue(number, game.bag);
  return cue ? { ...withCalled(game, game.round.called), cue } : reveal(game, number, context);
}

function refuseRepeat({ round }: Game, number: number): Outcome | undefined {
  const draw = round.called.indexOf(number) + 1;
  return draw ? refuse({ cause: 'alreadyCalled', number, draw }) : undefined;
}

export function draw(game: Game, context: Context): Outcome {
  if (game.cue) return accept(reveal(game, game.cue.number, context));
  if (game.bag) return refuse({ cause: 'bag' });
  const number = nextNumber(game.round);
  return number ? accept(cueOrReveal(game, number, context)) : refuse({ cause: 'finished' });
}

/** A token that is tapped while another is being sung takes its place: the first was a slip. */
export function call(game: Game, { number }: ActionOf<'call'>, context: Context): Outcome {
  if (!game.bag) return refuse({ cause: 'stale' });
  if (game.cue?.number === number) return accept(game);
  return refuseRepeat(game, number) ?? accept(cueOrReveal(game, number, context));
}

/** Changes the numbers called, if the host has agreed to lose each win that needed `number`. */
function rewrite(
  game: Game,
  number: number,
  called: readonly number[],
  withdraw: readonly string[],
): Outcome {
  const lost = winsNeeding(game.wins, game.round.id, number);
  if (!lost.every(({ id }) => withdraw.includes(id))) return refuse({ cause: 'winners' });
  const overtaken = winsOf(game.wins, game.round.id).filter(
    ({ recordedAt }) => recordedAt > called.length,
  );
  const wins = game.wins
    .filter((win) => !lost.includes(win))
    .map((win) => (overtaken.includes(win) ? { ...win, recordedAt: called.length } : win));
  return accept({ ...withCalled(paused(game, null), called), wins });
}

/** During a verse there is nothing to take back but the verse. */
export function undo(game: Game, { withdraw }: ActionOf<'undo'>): Outcome {
  const { called } = game.round;
  const latest = called.at(-1);
  if (game.cue) return accept(withCalled(paused(game, null), called));
  return latest ? rewrite(game, latest, called.slice(0, -1), withdraw) : accept(paused(game, null));
}

export function correct(game: Game, { from, to, withdraw }: ActionOf<'correct'>): Outcome {
  const { called } = game.round;
  if (!called.includes(from) || game.cue) return refuse({ cause: 'stale' });
  const corrected = called.map((number) => (number === from ? to : number));
  return refuseRepeat(game, to) ?? rewrite(game, from, corrected, withdraw);
}

export function nextRound(game: Game, { id }: ActionOf<'newRound'>, { random }: Context): Outcome {
  if (game.shouts.length) return refuse({ cause: 'claimOpen' });
  if (id === game.round.id || game.rounds.includes(id)) return refuse({ cause: 'stale' });
  return accept({
    ...paused(game.round.called.length ? countingRound(game) : game, null),
    round: newRound(id, game.nextRules, random),
    cue: null,
    desk: null,
    settled: [],
    finale: false,
  });
}

export function start(game: Game, { window }: Context): Outcome {
  if (isClaimOpen(game)) return refuse({ cause: 'claimOpen' });
  if (game.bag) return refuse({ cause: 'bag' });
  if (!nextNumber(game.round)) return refuse({ cause: 'finished' });
  return accept(game.runner === window ? game : { ...game, runner: window, pausedBy: null });
}

export function leave(before: Game, { window }: ActionOf<'leave'>): Game {
  const busy = before.runner === window || before.cue?.window === window;
  const game = busy ? paused(before, null) : before;
  return game.desk?.window === window ? { ...game, desk: null } : game;
}
