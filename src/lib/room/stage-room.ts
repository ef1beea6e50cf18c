// What a stage shows of a room, whether it is the host's own or on another device.
import type { ScreenState } from '#lib/protocol/screens.ts';
import { guestAddress } from './addresses.ts';

interface ScreenLink {
  readonly code: string | null;
  readonly state: ScreenState | null;
  readonly logo: string;
  readonly status: string;
}

export interface RoomFacts extends Pick<ScreenState, 'guests' | 'arrivals' | 'waiting'> {
  readonly code: string;
  readonly link: string;
  readonly logo: string;
  readonly locked: boolean;
  readonly online: boolean;
}

export function factsOf({ code, state, logo, status }: ScreenLink): RoomFacts | null {
  if (!code || !state) return null;
  const { guests, arrivals, waiting, options } = state;
  const online = status === 'online';
  const link = guestAddress(code);
  return { code, link, guests, arrivals, waiting, logo, locked: options.locked, online };
}
