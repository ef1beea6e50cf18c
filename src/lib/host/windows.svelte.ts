import type { Verdict } from '#lib/game/verdict.ts';
import type { PauseReason } from './auto-call.svelte.ts';

export interface ClaimShown {
  /** Null while the host is still typing. */
  readonly verdict: Verdict | null;
  readonly sheet: number | null;
  readonly code: string | null;
}

/** What a window is doing that is not worth storing. It never holds a number still in the deck. */
export interface Show {
  readonly running: boolean;
  readonly chant: readonly string[] | null;
  readonly claim: ClaimShown | null;
}

const IDLE: Show = { running: false, chant: null, claim: null };
const ANSWER_MS = 1000;

type Message =
  | { readonly type: 'hello' }
  | { readonly type: 'pause'; readonly reason: PauseReason | null }
  | { readonly type: 'show'; readonly from: number; readonly show: Show };

export interface WindowsPorts {
  readonly id: number;
  readonly channel: BroadcastChannel;
  onPause(reason: PauseReason | null): void;
  onChant(): void;
}

/** The other windows of this browser that host the same round, such as the stage. */
export class Windows {
  readonly #ports: WindowsPorts;
  #mine = IDLE;
  #theirs: Readonly<Record<number, Show>> = $state.raw({});

  constructor(ports: WindowsPorts) {
    this.#ports = ports;
    ports.channel.onmessage = ({ data }: MessageEvent<Message>) => this.#receive(data);
    this.#send({ type: 'hello' });
  }

  get others(): Show {
    const shows = Object.values(this.#theirs);
    return {
      running: shows.some(({ running }) => running),
      chant: shows.find(({ chant }) => chant)?.chant ?? null,
      claim: shows.find(({ claim }) => claim)?.claim ?? null,
    };
  }

  show(show: Show): void {
    this.#mine = show;
    this.#send({ type: 'show', from: this.#ports.id, show });
  }

  pauseOthers(reason: PauseReason | null): void {
    this.#send({ type: 'pause', reason });
    this.refresh();
  }

  /** Asks afresh, which forgets any window that died without a word. */
  refresh(): void {
    if (!Object.keys(this.#theirs).length) return;
    // A claim holds draws back, so it stands until its window has had time to answer.
    const asked = Object.values(this.#theirs);
    this.#keep(({ claim }) => claim !== null);
    setTimeout(() => this.#keep((show) => !asked.includes(show)), ANSWER_MS);
    this.#send({ type: 'hello' });
  }

  close(): void {
    this.show(IDLE);
    this.#ports.channel.close();
  }

  #keep(wanted: (show: Show) => boolean): void {
    const kept = Object.entries(this.#theirs).filter(([, show]) => wanted(show));
    this.#theirs = Object.fromEntries(kept);
  }

  #send(message: Message): void {
    this.#ports.channel.postMessage(message);
  }

  #receive(message: Message): void {
    if (message.type === 'hello') this.show(this.#mine);
    else if (message.type === 'pause') this.#ports.onPause(message.reason);
    else {
      const { from, show } = message;
      const rest = Object.entries(this.#theirs).filter(([id]) => Number(id) !== from);
      const busy = show.running || show.chant || show.claim;
      this.#theirs = Object.fromEntries(busy ? [...rest, [from, show]] : rest);
      if (show.chant) this.#ports.onChant();
    }
  }
}
