import { viewFor } from '../../../src/lib/game/view.ts';
import { LAST_NUMBER, range, ROW_SIZE } from '../../../src/lib/game/numbers.ts';
import { personCalled } from '../../../src/testing/host.ts';
import { atMost, type Figure } from '../report.ts';
import type { BusyRoom } from './crowd.ts';

const WINS = 500;

/** The largest frame that the host sends for a draw, late in a long evening. */
export async function measureUpload(room: BusyRoom): Promise<Figure> {
  const { host } = room;
  while (host.game.round.called.length < ROW_SIZE) await room.draw();
  const holding = { numbers: host.game.round.called.slice(0, ROW_SIZE) };
  for (const index of range(WINS)) {
    const person = personCalled(`Khách ${index + 1}`);
    host.apply({
      type: 'record',
      id: `win-${index}`,
      holding,
      goal: 'kinh',
      person,
      another: true,
    });
  }
  if (viewFor(host.game).ledger.wins.length !== WINS) throw new Error('A win was not recorded');
  await host.publish();

  const { engine } = host.client.socket.io;
  let largest = 0;
  const measure = ({ data }: { data?: unknown }): void => {
    // The packet's type, the frame's header and its mask.
    largest = Math.max(largest, Buffer.byteLength(String(data)) + 9);
  };
  for (let draw = 0; draw < LAST_NUMBER; draw++) {
    if (host.game.round.called.length < LAST_NUMBER) engine.on('packetCreate', measure);
    await room.draw();
    engine.off('packetCreate', measure);
  }
  return atMost(
    'The host’s upload for a draw, with 500 wins and 1,000 guests, bytes',
    largest,
    500,
  );
}
