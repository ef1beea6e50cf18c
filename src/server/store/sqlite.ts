import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { FORMAT, newerFormat, type RoomStore, type Version, type Writing } from './store.ts';

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    epoch TEXT NOT NULL,
    revision INTEGER NOT NULL,
    ends_at INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE IF NOT EXISTS parts (
    code TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    revision INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (code, name)
  ) STRICT;
  CREATE INDEX IF NOT EXISTS parts_by_revision ON parts (code, revision);
  PRAGMA user_version = ${FORMAT};`;

function openDatabase(folder: string): Database.Database {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, 'rooms.sqlite');
  const database = new Database(file, { timeout: 5000 });
  const { user_version } = database.prepare('PRAGMA user_version').get() as {
    user_version: number;
  };
  if (user_version > FORMAT) {
    database.close();
    throw newerFormat(file, user_version);
  }
  // A write is on the disk before it is acknowledged, and a closed room's names are overwritten.
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; ${SCHEMA}`);
  return database;
}

/** Rooms in one file of `folder`. */
export function sqliteStore(folder: string, now: () => number = Date.now): RoomStore {
  const database = openDatabase(folder);
  const sql = (text: string): Database.Statement<unknown[]> => database.prepare(text);
  const getRoom = sql('SELECT epoch, revision FROM rooms WHERE code = ? AND ends_at > ?');
  const getParts = sql('SELECT name, text FROM parts WHERE code = ? AND revision > ?').raw();
  const putRoom = sql(`INSERT INTO rooms VALUES (?1, ?2, ?3, ?4)
    ON CONFLICT DO UPDATE SET epoch = ?2, revision = ?3, ends_at = ?4`);
  const putPart = sql('REPLACE INTO parts VALUES (?, ?, ?, ?)');
  const dropRoom = sql('DELETE FROM rooms WHERE code = ?');
  const dropEnded = sql('DELETE FROM rooms WHERE ends_at <= ?');
  const countRooms = sql('SELECT count(*) AS count FROM rooms WHERE ends_at > ?');

  function versionOf(code: string): Version | undefined {
    const row = getRoom.get([code, now()]) as Version | undefined;
    return row && { epoch: row.epoch, revision: row.revision };
  }

  function isAt(code: string, expected: Version | undefined): boolean {
    const version = versionOf(code);
    return version?.epoch === expected?.epoch && version?.revision === expected?.revision;
  }

  function write(code: string, { from, to, parts, lifeMs }: Writing): boolean {
    if (!isAt(code, from)) return false;
    if (!from) dropRoom.run([code]);
    putRoom.run([code, to.epoch, to.revision, now() + lifeMs]);
    for (const [name, text] of parts) putPart.run([code, name, to.revision, text]);
    return true;
  }

  const transaction = database.transaction((work: () => unknown) => work());
  const atomically = <T>(mode: 'deferred' | 'immediate', work: () => T): Promise<T> =>
    new Promise((resolve) => resolve(transaction[mode](work) as T));

  return {
    read: (code, known) =>
      atomically('deferred', () => {
        const version = versionOf(code);
        if (!version) return undefined;
        const since = known?.epoch === version.epoch ? known.revision : -1;
        return { version, parts: getParts.all([code, since]) as [string, string][] };
      }),
    write: (code, writing) => atomically('immediate', () => write(code, writing)),
    remove: (code, from) =>
      atomically('immediate', () => isAt(code, from) && dropRoom.run([code]).changes > 0),
    count: () => atomically('deferred', () => (countRooms.get([now()]) as { count: number }).count),
    sweep: () => atomically('immediate', () => void dropEnded.run([now()])),
    close: () => void database.close(),
  };
}
