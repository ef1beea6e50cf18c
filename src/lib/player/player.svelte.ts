import type { App } from '#lib/app/app.svelte.ts';
import { dealCard, type Card } from '#lib/game/card.ts';
import { handOf, holdsCard, marksOf, setMark, undoTap, type Hand } from '#lib/game/hand.ts';
import { range } from '#lib/game/numbers.ts';
import { newsBetween, type Marks, type News } from '#lib/game/progress.ts';
import type { RuleSet } from '#lib/game/rule-set.ts';
import { m } from '#lib/paraglide/messages.js';
import type { StoredRecord } from '#lib/storage/record.svelte.ts';
import { HAND_FORMAT } from './hand-format.ts';

/** The cards being played. Only an action gives news: loading a save announces nothing. */
export class Player {
  readonly #app: App;
  readonly #record: StoredRecord<Hand>;
  readonly #announce: (news: News) => void;
  readonly marks: Marks = $derived(marksOf(this.hand));

  constructor(app: App, announce: (news: News) => void) {
    this.#app = app;
    this.#record = app.record(HAND_FORMAT);
    this.#announce = announce;
  }

  get hand(): Hand {
    return this.#record.value;
  }

  toggle(number: number): void {
    const marked = !this.marks.has(number);
    this.change((hand) => setMark(hand, number, marked));
  }

  undo(): void {
    this.change(undoTap);
  }

  async clear(): Promise<void> {
    if (await this.#mayLoseMarks(m.clear_title(), m.clear_text())) {
      this.change(({ cards }) => handOf(cards));
    }
  }

  /** Deals as many cards as are held now. */
  async deal(): Promise<void> {
    if (!(await this.#mayLoseMarks(m.deal_title(), m.replace_text()))) return;
    const { rules, random } = this.#app;
    const cards = range(this.hand.cards.length || 1).map(() => dealCard(rules, random));
    this.change(() => handOf(cards));
  }

  /** Takes up the card of a link in place of those held. */
  async open(card: Card): Promise<void> {
    if (holdsCard(this.hand, card)) return;
    const losing = this.marks.size > 0 || this.hand.cards.length > 1;
    if (losing && !(await this.#app.dialogs.confirm(m.open_title(), m.replace_text()))) return;
    this.change(() => handOf([card]));
    this.join(card.rules);
  }

  /** A guest follows the party's rules; a host's own choice is the party's. */
  join({ id }: RuleSet): void {
    if (!this.#app.settings.masterMode) this.#app.set({ rules: id });
  }

  change(change: (hand: Hand) => Hand): void {
    const { before, after } = this.#record.update(change);
    this.#announce(newsBetween(after.cards, marksOf(before), marksOf(after)));
  }

  async #mayLoseMarks(title: string, text: string): Promise<boolean> {
    this.#record.sync();
    return this.marks.size === 0 || this.#app.dialogs.confirm(title, text);
  }
}
