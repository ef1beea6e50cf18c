/** docs/hosting.md states these. Each is well above what a party of 1,000 on one address brings. */
export const LIMITS = {
  /** In characters of JSON: a message that holds a game, an action or seats, and any other. */
  largeMessage: 5_000_000,
  smallMessage: 4_000,
  /** In bytes. Past this the transport ends the connection unread. */
  frame: 15_100_000,

  /** A request costs a point, and one more for each `pointSize` characters. Answers cost apart. */
  pointSize: 10_000,
  pointSeconds: 10,
  connectionPoints: 120,
  /** For the host and the remotes, who are counted apart from the others on their address. */
  panelPoints: 2_000,
  addressPoints: 50_000,
  /** Of one guest, in `pointSeconds`. */
  reactions: 10,
  /** A connection that sends this many times its points is ended. */
  floodFactor: 10,

  roomsAnHour: 300,
  /** Different codes that open no room, in a minute. */
  connectionGuesses: 20,
  addressGuesses: 300,
};
export type Limits = typeof LIMITS;
