import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pickPack } from '../../src/lib/voice/pack.ts';
import { readVoicePacks } from './voice-packs.ts';

function packs(voices) {
  const folder = mkdtempSync(join(tmpdir(), 'loto-packs-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [id, gender] of Object.entries(voices)) {
    mkdirSync(join(folder, id));
    const manifest = { id, gender, name: id, accent: 'south', licence: '', credit: '', hash: '1' };
    writeFileSync(join(folder, id, 'manifest.json'), JSON.stringify(manifest));
  }
  return readVoicePacks(folder);
}

test('Hoài My is the default when present, and stands in for a voice that is absent', () => {
  const all = packs({ a: 'male', b: 'female', 'hoai-my': 'female' });
  expect(['', 'gone', 'a'].map((id) => pickPack(all, id).id)).toEqual(['hoai-my', 'hoai-my', 'a']);
  expect(pickPack(packs({ a: 'male', b: 'female' }), 'hoai-my').id).toBe('b');
});
