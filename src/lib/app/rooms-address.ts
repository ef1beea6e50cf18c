import { PRESENCE_PATH } from '#lib/protocol/basics.ts';
import { appAddress } from './address.ts';

/** Where the room server is, if there is one. */
export const roomServer = (): string =>
  __ROOMS_URL__ ? __ROOMS_URL__.replace(/\/?$/, '/') : appAddress();

/** The room server's address, or null if there is none or it cannot be asked now. */
export async function findRooms(): Promise<string | null> {
  if (__ROOMS_URL__) return roomServer();
  try {
    const answer: unknown = await (await fetch(appAddress() + PRESENCE_PATH)).json();
    return (answer as { rooms?: unknown }).rooms === true ? roomServer() : null;
  } catch {
    return null;
  }
}
