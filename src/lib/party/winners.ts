import type { App } from '#lib/app/app.svelte.ts';
import type { Prize, RuleSet } from '#lib/game/rule-set.ts';
import * as wins from '#lib/game/wins.ts';
import { m } from '#lib/paraglide/messages.js';
import type { StoredRecord } from '#lib/storage/record.svelte.ts';
import { EVENING_FORMAT } from './formats.ts';

/** The evening's recorded wins. */
export class Winners {
  readonly #app: App;
  readonly #record: StoredRecord<wins.Evening>;
  readonly #roundId: () => number;

  constructor(app: App, roundId: () => number) {
    this.#app = app;
    this.#record = app.record(EVENING_FORMAT);
    this.#roundId = roundId;
  }

  get evening(): wins.Evening {
    return this.#record.value;
  }

  /** This round's awards. */
  get awards(): wins.Award[] {
    return wins.awardsOf(this.evening, this.#roundId());
  }

  prizeInPlay(rules: RuleSet): Prize | undefined {
    return wins.prizeInPlay(rules, this.awards);
  }

  record(win: wins.Win): void {
    this.#record.update((evening) => wins.recordWin(evening, win));
  }

  withdrawAfter(draws: number): void {
    const roundId = this.#roundId();
    this.#record.update((evening) => wins.withdrawWins(evening, roundId, draws));
  }

  /** Counts the round even if nobody's win was recorded, so that later ones keep their numbers. */
  closeRound(): void {
    const roundId = this.#roundId();
    this.#record.update((evening) => wins.countRound(evening, roundId));
  }

  async remove(win: wins.Win): Promise<void> {
    if (await this.#app.dialogs.confirm(m.win_remove_title(), m.win_remove_text())) {
      this.#record.update((evening) => wins.removeWin(evening, win));
    }
  }

  async clear(): Promise<void> {
    if (await this.#app.dialogs.confirm(m.winners_clear_title(), m.winners_clear_text())) {
      this.#record.update(() => wins.EMPTY_EVENING);
    }
  }
}
