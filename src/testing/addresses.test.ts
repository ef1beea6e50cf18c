import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSetRequest } from '../lib/ui/set-request.ts';
import { readCardQuery } from '../lib/player/card-query.ts';
import { readPrintQuery, writePrintQuery } from '../lib/print/print-query.ts';
import { anyText, card } from './helpers.ts';

const name = fc.constantFrom('card', 'rules', 'set', 'count', 'per', 'ink', '__proto__');
const value = fc.oneof(anyText, fc.constantFrom('T1C3SGBK', 'S1C3SGB9', 'bingo90', '4', 'bw'));
const anyQuery = fc.oneof(
  anyText,
  fc.array(fc.tuple(name, value)).map((pairs) => `?${pairs.map((p) => p.join('=')).join('&')}`),
);

test('any address gives the main page a card, a problem or nothing', async () => {
  await fc.assert(
    fc.property(anyQuery, (search) => {
      const { card: read, rules } = readCardQuery(search);
      expect(read !== undefined).toBe(new URLSearchParams(search).has('card'));
      if (read?.ok) expect(read.value).toEqual(card(read.value.code));
      else if (read) expect(read.problem).toBeTruthy();
      expect([undefined, 'tantan', 'bingo90']).toContain(rules?.id);
    }),
  );
});

test('any address gives the print page a set or a reason, and survives a reload', async () => {
  await fc.assert(
    fc.property(anyQuery, (search) => {
      const form = readPrintQuery(search);
      const { set, codeProblem, countProblem } = readSetRequest(form.code, form.count);
      expect(set === undefined).toBe(codeProblem + countProblem !== '');
      expect(readPrintQuery(writePrintQuery(form))).toEqual(form);
    }),
  );
});
