// What the host's buttons and keys ask of a table. They ask the host first where something is lost.
import type { App } from '#lib/app/app.svelte.ts';
import { speakerOf } from '#lib/app/speaker.ts';
import type { Action, ActionOf } from '#lib/game/actions.ts';
import { can } from '#lib/game/can.ts';
import { m } from '#lib/paraglide/messages.js';
import type { Table } from '#lib/table/table.ts';
import { winnerNames } from '#lib/ui/award-texts.ts';
import { numberLine } from '#lib/voice/lines.ts';

type Costly = ActionOf<'undo' | 'correct' | 'record' | 'recordClaims' | 'takeBackRound'>;

export class Controls {
  readonly table: Table;
  /** The round for which the host is being asked about the next. */
  endingRound: number | null = $state(null);
  readonly #app: App;

  constructor(app: App, table: Table) {
    this.#app = app;
    this.table = table;
  }

  /** For a claim or a win. */
  newId(): string {
    return [0, 1].map(() => this.#app.random(2 ** 31).toString(36)).join('-');
  }

  /** For a round or an evening. */
  newNumericId(): number {
    return 1 + this.#app.random(2 ** 31);
  }

  /** Whether the table would take this now, if need be once the host has agreed to lose winners. */
  may(type: 'draw' | 'undo' | 'start' | 'openSeal'): boolean {
    const { view } = this.table;
    const refusal = can(view, { type, round: view.round, step: view.step });
    return !refusal || refusal.cause === 'winners';
  }

  get mayEndRound(): boolean {
    const { view } = this.table;
    return !can(view, { type: 'newRound', round: view.round, id: view.round + 1 });
  }

  draw(): void {
    const { round, step } = this.table.view;
    this.table.send({ type: 'draw', round, step });
  }

  /** Says the latest number again, or skips the verse before the next. */
  repeat(): void {
    const { verse, called } = this.table.view;
    const latest = called.at(-1);
    const stillTrue = (): boolean => this.table.view.called.at(-1) === latest;
    if (verse) this.draw();
    else if (latest) speakerOf(this.#app).say({ ...numberLine(latest, false), stillTrue });
  }

  undo(): Promise<boolean> {
    const { round, step, called } = this.table.view;
    return this.#loseNumber({ type: 'undo', round, step }, called.at(-1) ?? 0);
  }

  correct(from: number, to: number | null): Promise<boolean> {
    const { round, step } = this.table.view;
    return this.#loseNumber({ type: 'correct', round, step, from, to }, from);
  }

  /** Asks first where the goal would be taken from those who have it. */
  award(action: ActionOf<'record' | 'recordClaims'>): Promise<boolean> {
    return this.#sendIfAgreed(action, m.replace_title_win(), (names) =>
      m.replace_text_win({ names }),
    );
  }

  takeBackRound(round: number): Promise<boolean> {
    return this.#sendIfAgreed(
      { type: 'takeBackRound', number: round },
      m.take_back_title({ round }),
      (names) => m.take_back_text({ names }),
    );
  }

  askForNewRound(): void {
    if (!this.mayEndRound) return;
    this.#stopOthers();
    this.endingRound = this.table.view.round;
  }

  async newEvening(): Promise<void> {
    const { round } = this.table.view;
    if (await this.confirm(m.new_evening_title(), m.new_evening_text())) {
      this.table.send({ type: 'newEvening', round, id: this.newNumericId() });
    }
  }

  toggleAuto(): void {
    const { round, runner } = this.table.view;
    this.table.send(runner === null ? { type: 'start', round } : { type: 'pause', reason: null });
  }

  confirm(title: string, text: string): Promise<boolean> {
    this.#stopOthers();
    return this.#app.dialogs.confirm(title, text);
  }

  #loseNumber(action: Costly, number: number): Promise<boolean> {
    return this.#sendIfAgreed(action, m.lose_wins_title(), (names) =>
      m.lose_wins_text({ number, names }),
    );
  }

  /** Gives whether it was sent. */
  async #sendIfAgreed(
    action: Costly,
    title: string,
    text: (names: string) => string,
  ): Promise<boolean> {
    const { view } = this.table;
    const refusal = can(view, action);
    let agreed: Action = action;
    if (refusal?.cause === 'winners') {
      const lost = view.evening.wins.filter(({ id }) => refusal.ids.includes(id));
      if (!(await this.confirm(title, text(winnerNames(lost))))) return false;
      agreed = { ...action, withdraw: refusal.ids };
    }
    this.table.send(agreed);
    return true;
  }

  /** A dialog holds this window's countdown, but not another's. */
  #stopOthers(): void {
    const { view, window } = this.table;
    if (view.runner !== null && view.runner !== window) this.toggleAuto();
  }
}
