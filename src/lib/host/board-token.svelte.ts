import type { DrawOrder } from '#lib/game/round.ts';

/** One number on the board. Each has its own state, so that a draw wakes two of them and not all 90. */
export class BoardToken {
  readonly number: number;
  draw: number | undefined = $state();
  tone: 'latest' | 'called' | 'missing' | 'uncalled' = $state('uncalled');

  constructor(number: number) {
    this.number = number;
  }

  follow(order: DrawOrder, picked: readonly number[] | undefined): void {
    const draw = order.get(this.number);
    this.draw = draw;
    if (draw) this.tone = draw === order.size ? 'latest' : 'called';
    else this.tone = picked?.includes(this.number) ? 'missing' : 'uncalled';
  }
}
