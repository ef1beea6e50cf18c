// Games and tables for tests, with nothing of a browser.
import type { Game } from '../lib/game/game.ts';
import { newGame } from '../lib/game/game.ts';
import { seededRandom } from '../lib/game/random.ts';
import { LocalTable, type TablePorts } from '../lib/table/local-table.ts';

/** A record in memory. Each call of the result is one more window's hold on it. */
export function sharedRecord(game: Game): () => TablePorts['record'] {
  const listeners: { owner: object; listener: (fromElsewhere: boolean) => void }[] = [];
  return () => {
    const record: TablePorts['record'] = {
      ready: Promise.resolve(),
      get value() {
        return game;
      },
      update(change) {
        const before = game;
        const after = (game = change(game));
        if (after !== before) {
          for (const { owner, listener } of listeners) listener(owner !== record);
        }
        return { before, after };
      },
      subscribe(listener) {
        listeners.push({ owner: record, listener });
        return () => undefined;
      },
    };
    return record;
  };
}

export function localTable(ports: Partial<TablePorts> = {}, seed = 1): LocalTable {
  const random = seededRandom(seed);
  return new LocalTable({
    record: sharedRecord(newGame('tantan', random))(),
    window: 1,
    random,
    now: () => 0,
    ownCards: () => [],
    verse: () => null,
    ...ports,
  });
}
