import { createStore, get, set } from 'idb-keyval';

/** A record's text, and when it was made. Of two, the one with the higher stamp is the newer. */
export interface Copy {
  readonly text: string;
  readonly stamp: number;
}

/** Where records are kept and told besides `localStorage`. Nothing here throws or rejects. */
export interface Copies {
  read(key: string): Promise<Copy | undefined>;
  /** Resolves with whether the copy was kept. */
  write(key: string, copy: Copy): Promise<boolean>;
  /** Hands the other tabs what `localStorage` had no room to carry to them. */
  share(key: string, copy: Copy): void;
  onShared(key: string, listener: (copy: Copy) => void): void;
}

/** Chromium holds `localStorage` back from the disk for minutes, but IndexedDB only for a moment. */
export function browserCopies(): Copies {
  const store = createStore('loto', 'records');
  const channel = attempt(() => new BroadcastChannel('loto_records'));
  return {
    read: (key) => attempt(() => get<Copy>(key, store)),
    async write(key, copy) {
      // Just after the tap. A hidden tab's timer could be so late as to write over a newer copy.
      if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
      return !!(await attempt(() => set(key, copy, store).then(() => true)));
    },
    share: (key, copy) => void channel.then((open) => open?.postMessage([key, copy])),
    onShared: (key, listener) =>
      void channel.then((open) =>
        open?.addEventListener('message', ({ data }: MessageEvent<[string, Copy]>) => {
          if (data[0] === key) listener(data[1]);
        }),
      ),
  };
}

/** A browser that blocks storage throws at the first touch, and one that is full rejects. */
const attempt = <T>(act: () => T | Promise<T>): Promise<T | undefined> =>
  new Promise<T>((resolve) => resolve(act())).catch(() => undefined);
