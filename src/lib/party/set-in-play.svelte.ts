import type { App } from '#lib/app/app.svelte.ts';
import type { Card } from '#lib/game/card.ts';
import { parseCode } from '#lib/game/code.ts';
import type { DrawOrder } from '#lib/game/round.ts';
import { standingsOf, wonJustNow, type Standing } from '#lib/game/standings.ts';
import type { StoredRecord } from '#lib/storage/record.svelte.ts';
import { SET_FORMAT, type SheetsOut } from './formats.ts';
import { SetDealer } from './set-dealer.svelte.ts';

/** The printed sheets that the host says are in the room. */
export class SetInPlay {
  /** Empty while there is no set, or while it is being dealt. */
  readonly standings: readonly Standing[];

  readonly #record: StoredRecord<SheetsOut | null>;
  readonly #dealer = new SetDealer();
  readonly #order: () => DrawOrder;
  readonly #unsubscribe: () => void;

  constructor(app: App, order: () => DrawOrder) {
    this.#record = app.record(SET_FORMAT);
    this.#order = order;
    this.#unsubscribe = this.#record.subscribe(() => this.#deal());
    this.standings = $derived(this.#dealer.done ? standingsOf(this.#dealer.sheets, order()) : []);
    this.#deal();
  }

  get out(): SheetsOut | null {
    return this.#record.value;
  }

  stop(): void {
    this.#record.update(() => null);
  }

  /** Every sheet in play, dealt now if need be. */
  sheets(): readonly Card[] | null {
    this.#dealer.finish();
    return this.out && this.#dealer.sheets;
  }

  /** Whether the latest draw made a winner, and the host asked to stop for one. */
  pausesNow(): boolean {
    if (!this.out?.pauseOnWin) return false;
    this.#dealer.finish();
    return wonJustNow(this.#dealer.sheets, this.#order());
  }

  dispose(): void {
    this.#unsubscribe();
    this.#dealer.clear();
  }

  #deal(): void {
    const code = this.out && parseCode(this.out.code, 'set');
    if (this.out && code?.ok) this.#dealer.deal(code.value, this.out.count);
    else this.#dealer.clear();
  }
}
