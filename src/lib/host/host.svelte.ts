import { appAddress } from '#lib/app/address.ts';
import type { App } from '#lib/app/app.svelte.ts';
import { dealCard, type Card } from '#lib/game/card.ts';
import { LAST_NUMBER } from '#lib/game/numbers.ts';
import { newsBetween, rowState, type Marks, type News } from '#lib/game/progress.ts';
import * as rounds from '#lib/game/round.ts';
import { m } from '#lib/paraglide/messages.js';
import { SetInPlay } from '#lib/party/set-in-play.svelte.ts';
import { Winners } from '#lib/party/winners.ts';
import type { StoredRecord } from '#lib/storage/record.svelte.ts';
import { Flash } from '#lib/ui/flash.svelte.ts';
import { kinhLine, numberLine } from '#lib/voice/lines.ts';
import { speakerOf } from '#lib/app/speaker.ts';
import { versesOf } from '#lib/app/verses.ts';
import type { Speaker } from '#lib/voice/speaker.ts';
import { AutoCall, type PauseReason } from './auto-call.svelte.ts';
import { Chanting } from './chanting.svelte.ts';
import { HOST_CARD_FORMAT, roundFormat } from './formats.ts';
import { Windows, type ClaimShown } from './windows.svelte.ts';

const marksOf = ({ called }: rounds.Round): Marks => new Set(called);

/** A round being called, from the main page or the stage. The window that acts is the one that speaks. */
export class Host {
  readonly auto: AutoCall;
  readonly chanting: Chanting;
  readonly windows: Windows;
  readonly winners: Winners;
  readonly set: SetInPlay;
  readonly ownNews = new Flash<News>();
  /** A number from the bag that had been called already. */
  readonly refused = new Flash<number>();
  claim: ClaimShown | null = $state.raw(null);

  readonly order: rounds.DrawOrder = $derived(rounds.drawOrder(this.called));
  readonly marks: Marks = $derived(marksOf(this.round));

  readonly #app: App;
  readonly #speaker: Speaker;
  readonly #round: StoredRecord<rounds.Round>;
  readonly #ownCard: StoredRecord<Card | null>;
  readonly #unsubscribe: () => void;

  constructor(app: App) {
    this.#app = app;
    this.#speaker = speakerOf(app);
    this.#round = app.record(roundFormat(app.random));
    this.#ownCard = app.record(HOST_CARD_FORMAT);
    this.winners = new Winners(app, () => this.round.id);
    this.set = new SetInPlay(app, () => this.order);
    this.chanting = new Chanting(this.#speaker, versesOf(app));
    this.auto = new AutoCall({
      seconds: () => app.settings.autoCallSpeed,
      whenQuiet: () => this.#speaker.whenQuiet(),
      draw: () => this.draw(),
    });
    this.windows = new Windows({
      id: app.random(2 ** 31),
      channel: new BroadcastChannel(`loto:${appAddress()}`),
      onPause: (reason) => this.pauseHere(reason),
      onChant: () => this.#giveWay(),
    });
    this.#unsubscribe = this.#round.subscribe((fromElsewhere) => {
      if (fromElsewhere) this.#giveWay();
      this.windows.refresh();
      if (this.finished) this.auto.stop();
    });
  }

  get round(): rounds.Round {
    return this.#round.value;
  }

  get called(): readonly number[] {
    return this.round.called;
  }

  get latest(): number | undefined {
    return this.called.at(-1);
  }

  get finished(): boolean {
    return this.called.length === LAST_NUMBER;
  }

  /** Whether the latest draw filled a row of the host's own card. */
  get ownKinh(): boolean {
    const { latest, marks } = this;
    const justFilled = (row: readonly number[]): boolean =>
      row.some((number) => number === latest) && rowState(row, marks) === 'full';
    return this.ownCard?.rows.some(justFilled) ?? false;
  }

  get ownCard(): Card | null {
    return this.#ownCard.value;
  }

  /** The verse being sung, in this window or another. */
  get chant(): readonly string[] | null {
    return this.chanting.current?.lines ?? this.windows.others.chant;
  }

  /** Draws the deck's next number, after its verse if chants are on. During a verse, skips ahead. */
  draw(): void {
    if (this.#claimElsewhere()) return;
    this.#round.sync();
    const number = rounds.nextNumber(this.round);
    if (number === undefined) return;
    if (!this.#app.settings.chants || this.chant) return this.#call(number);
    this.auto.cancelCountdown();
    this.chanting.start(number, () => this.#call(number));
  }

  /** Calls a number from a real bag. */
  call(number: number): void {
    if (!this.#claimElsewhere()) this.#call(number);
  }

  #call(number: number): void {
    const { before, after } = this.#round.update((round) => rounds.callNumber(round, number));
    this.refused.show(after === before ? number : null);
    if (after === before) return;

    this.chanting.cancel();
    this.#say(number, this.#app.settings.sayTwice);
    this.auto.pausedBy = null;
    this.auto.restart();

    const news = newsBetween(this.ownCard ? [this.ownCard] : [], marksOf(before), marksOf(after));
    this.ownNews.show(news);
    if (news.kinh[0]) {
      this.#speaker.say(kinhLine('host', news.kinh[0].prize));
      this.pause(null);
    } else if (this.set.pausesNow()) this.pause('setWin');
  }

  /** Says the latest number again, or skips the verse before the next. */
  repeat(): void {
    if (this.chant) this.draw();
    else if (this.latest) this.#say(this.latest, false);
  }

  undo(): void {
    const chanting = this.chant !== null;
    this.#halt();
    this.#round.sync();
    const { latest, called } = this;
    if (chanting || latest === undefined) return;
    this.winners.withdrawAfter(called.length - 1);
    this.#round.update((round) => rounds.uncallNumber(round, latest));
  }

  async newRound(): Promise<void> {
    this.windows.pauseOthers(null);
    if (!(await this.#app.dialogs.confirm(m.new_round_title(), m.new_round_text()))) return;
    this.#halt();
    if (this.called.length) this.winners.closeRound();
    const round = rounds.newRound(this.#app.random);
    this.#round.update(() => round);
  }

  async dealOwnCard(): Promise<void> {
    const inUse = this.ownCard && this.called.length;
    if (inUse && !(await this.#app.dialogs.confirm(m.own_card_title(), m.own_card_text()))) return;
    const card = dealCard(this.#app.rules, this.#app.random);
    this.ownNews.show(null);
    this.#ownCard.update(() => card);
  }

  async dropOwnCard(): Promise<void> {
    if (await this.#app.dialogs.confirm(m.remove_title(), m.own_card_drop_text())) {
      this.#ownCard.update(() => null);
    }
  }

  toggleAuto(): void {
    if (this.auto.running) return this.pause(null);
    if (this.finished || this.#claimElsewhere()) return;
    this.windows.pauseOthers('elsewhere');
    this.auto.start();
    if (this.chanting.current) this.auto.cancelCountdown();
  }

  /** Stops auto-call and any verse, in every window. */
  pause(reason: PauseReason | null): void {
    this.pauseHere(reason);
    this.windows.pauseOthers(reason);
  }

  pauseHere(reason: PauseReason | null): void {
    this.auto.stop(reason);
    this.chanting.cancel();
  }

  dispose(): void {
    this.pauseHere(null);
    this.#speaker.silence(({ owner }) => owner === 'host');
    this.#unsubscribe();
    this.set.dispose();
    this.windows.close();
  }

  /** A draw would turn the verdict in the other window late. That window may be dead, so ask again. */
  #claimElsewhere(): boolean {
    if (!this.windows.others.claim) return false;
    this.windows.refresh();
    return true;
  }

  /** A number that was taken back is not said again when blocked sound is turned on. */
  #say(number: number, twice: boolean): void {
    this.#speaker.say({ ...numberLine(number, twice), stillTrue: () => this.marks.has(number) });
  }

  #halt(): void {
    this.pause(null);
    this.#speaker.silence();
    this.ownNews.show(null);
    this.refused.show(null);
  }

  /** Another window has acted, so this one falls silent and counts afresh. */
  #giveWay(): void {
    this.chanting.cancel();
    this.#speaker.silence(({ owner }) => owner === 'host');
    this.auto.restart();
  }
}
