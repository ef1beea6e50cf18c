import { expect, test } from 'vitest';
import { roomSources } from './room-sources.ts';

test.each([
  ['', []],
  ['https://rooms.example/loto/?a=b', ['https://rooms.example', 'wss://rooms.example']],
  ['http://127.0.0.1:8080', ['http://127.0.0.1:8080', 'ws://127.0.0.1:8080']],
])('%j allows its origin alone', (address, sources) => {
  expect(roomSources(address)).toEqual(sources);
});

test.each(['rooms.example', 'localhost:8080', 'wss://rooms.example'])(
  '%j is refused',
  (address) => {
    expect(() => roomSources(address)).toThrow('LOTO_ROOMS_URL');
  },
);
