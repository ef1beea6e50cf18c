import type { Answers } from '#lib/protocol/messages.ts';
import { RemoteTable } from '#lib/table/remote-table.svelte.ts';
import { Link } from './connection/link.svelte.ts';
import type { ScreenListener } from './connection/pictures.ts';
import type { Wire } from './connection/wire.ts';

/** A stage on any TV. Its table only shows. */
export class WatchLink {
  table: RemoteTable | null = $state.raw(null);
  readonly link: Link<Answers['watch']>;

  /** Once it is in, it keeps the room's key for watching, and so outlasts a locking. */
  constructor(wire: Wire, room: string, key?: string, changed?: ScreenListener) {
    let identity: string | undefined;
    this.link = new Link(wire, {
      enter: () => wire.ask('watch', { room, key, identity }),
      entered(entry) {
        key = entry.state.watchKey;
        identity = entry.identity;
      },
      changed: (state, before) => {
        changed?.(state, before);
        this.table ??= new RemoteTable(state.view, () => undefined);
        this.table.breakEndsAt = this.link.onOwnClock(state.breakEndsAt);
        this.table.show(state.view, before !== null);
      },
    });
  }
}
