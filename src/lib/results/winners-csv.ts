import { stringify } from 'csv-stringify/browser/esm/sync';
import type { Ledger } from '#lib/game/evening/ledger.ts';
import { COLUMN_NAMES, winnerRows } from './winner-rows.ts';

/** What Excel would turn into a number or a date: "007", "3/4", "500.000", "1e5". */
const NUMBER_LIKE = /^(?=.*\d)[\d\s.,:/%()$e+-]+$/i;

/** The same apostrophe that keeps a formula as text. */
const asText = (typed: string): string => (NUMBER_LIKE.test(typed) ? `'${typed}` : typed);

/** With the byte-order mark by which Excel knows UTF-8. */
export const winnersCsv = (ledger: Ledger): string =>
  stringify(
    winnerRows(ledger).map((row) => ({
      ...row,
      prize: asText(row.prize),
      name: asText(row.name),
      note: asText(row.note),
    })),
    {
      columns: Object.entries(COLUMN_NAMES).map(([key, name]) => ({ key, header: name() })),
      header: true,
      bom: true,
      escape_formulas: true,
      // Some spreadsheets part cells at semicolons too.
      quoted_match: ';',
      record_delimiter: 'windows',
    },
  );
