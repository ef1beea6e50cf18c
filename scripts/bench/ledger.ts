// How opening and joining an evening grow with its decisions, in Node.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { resultsOf, tallyOf } from '../../src/lib/game/evening/awards.ts';
import { join, type Evening } from '../../src/lib/game/evening/evening.ts';
import { ledgerOf } from '../../src/lib/game/evening/ledger.ts';
import { questionsOf } from '../../src/lib/game/evening/questions.ts';
import { range } from '../../src/lib/game/numbers.ts';
import { seededRandom } from '../../src/lib/game/random.ts';
import { readRecord } from '../../src/lib/storage/format.ts';
import { gameFormat } from '../../src/lib/table/game-format.ts';
import { eveningWithWins, longEvening } from '../../src/testing/long-evening.ts';
import { savesOf } from '../../src/testing/saves.ts';
import { atMost, median, noted, type Figure } from './report.ts';

const [FEW, MANY] = [250, 2500];
const TRIES = 21;

function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
}

/** All that the host's panel reads off an evening. */
function show(evening: Evening): void {
  const ledger = ledgerOf(evening);
  for (const read of [resultsOf, tallyOf, questionsOf]) read(ledger);
}

type Task = () => () => void;

function opening(wins: number): Task {
  const saves = savesOf(longEvening(wins));
  return () => () => {
    const format = gameFormat(seededRandom(1), () => ({
      rules: 'tantan',
      realBag: false,
      autoCallSpeed: 5,
    }));
    const { evening } = readRecord(format, (key) => saves[key] ?? null).value;
    if (evening.decisions.length !== 2 * wins) throw new Error('The evening did not open whole');
    show(evening);
  };
}

/** Two copies that share half their decisions. Each try has new objects, as from the wire. */
function joining(wins: number): Task {
  const whole = eveningWithWins(wins);
  const without = (side: number): Evening => ({
    ...whole,
    decisions: whole.decisions.filter((_, index) => index < wins || (index >> 1) % 2 === side),
  });
  return () => {
    const [ours, theirs] = [structuredClone(without(0)), structuredClone(without(1))];
    return () => {
      const joined = join(ours, theirs);
      if (joined.decisions.length !== 2 * wins) throw new Error('The join lost a decision');
      show(joined);
    };
  };
}

/**
 * The two sizes take turns, so that both meet the same machine. The short one is timed ten at a
 * time, so that both pay for collecting their own garbage, and neither for the preparation's.
 */
function growthOf(what: string, taskFor: (wins: number) => Task): Figure[] {
  const tasks = [FEW, MANY].map((wins) => ({ prepare: taskFor(wins), count: MANY / wins }));
  const times = range(TRIES).map(() =>
    tasks.map(({ prepare, count }) => {
      const runs = range(count).map(prepare);
      collectGarbage();
      const start = performance.now();
      for (const run of runs) run();
      return (performance.now() - start) / count;
    }),
  );
  const [few = NaN, many = NaN] = [0, 1].map((size) =>
    median(times.map((pair) => pair[size] ?? NaN)),
  );
  return [
    atMost(`${what} an evening of 5,000 decisions, over one of 500`, many / few, 12),
    noted('  the longer, ms', many),
  ];
}

export const measureLedger = (): Figure[] => [
  ...growthOf('Opening', opening),
  ...growthOf('Joining', joining),
];
