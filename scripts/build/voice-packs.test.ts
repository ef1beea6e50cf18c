import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pickPack } from '../../src/lib/voice/pack.ts';
import { readVoicePacks } from './voice-packs.ts';

function packs(voices, more = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'loto-packs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [id, gender] of Object.entries(voices)) {
    mkdirSync(join(folder, id));
    const manifest = { id, gender, name: id, accent: 'south', licence: '', credit: '', hash: '1' };
    writeFileSync(
      join(folder, id, 'manifest.json'),
      JSON.stringify({ ...manifest, engine: 'any', durations: {}, ...more[id] }),
    );
  }
  return readVoicePacks(folder);
}

test('Hoài My is the default when present, and stands in for a voice that is absent', () => {
  const all = packs({ a: 'male', b: 'female', 'hoai-my': 'female' });
  expect(['', 'gone', 'a'].map((id) => pickPack(all, id).id)).toEqual(['hoai-my', 'hoai-my', 'a']);
  expect(pickPack(packs({ a: 'male', b: 'female' }), 'hoai-my').id).toBe('b');
});

test('the choice of a pack that was replaced means its successor', () => {
  const all = packs({ a: 'female', b: 'male' }, { b: { replaces: ['old'], accent: 'foreign' } });
  expect(pickPack(all, 'old')).toMatchObject({ id: 'b', accent: 'foreign' });
});

test('a pack can say the verses of a book that it has clips of, and no others', () => {
  const durations = { 1: 1, 'chant-ba-1': 1, 'chant-south-ba-1': 1, 'chant-north-35-2': 1 };
  const [{ verses }] = packs({ a: 'female' }, { a: { durations } });
  expect(verses).toEqual(['chant-south-ba-1', 'chant-north-35-2']);
});
