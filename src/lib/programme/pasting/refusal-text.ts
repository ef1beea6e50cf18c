import { isolated } from '#lib/game/names.ts';
import type { ListRefusal } from '#lib/list-reader/refusal.ts';
import { m } from '#lib/paraglide/messages.js';
import { MAX_PRIZE_COUNT } from '#lib/game/evening/programme.ts';

export type ListKind = 'prizes' | 'people';

export function refusalText(refusal: ListRefusal, kind: ListKind): string {
  switch (refusal.cause) {
    case 'empty':
      return m.paste_empty();
    case 'tooMuchText':
      return m.paste_too_much_text(refusal);
    case 'tooMany':
      return kind === 'prizes'
        ? m.paste_too_many_prizes(refusal)
        : m.paste_too_many_people(refusal);
    case 'lineTooLong':
      return m.paste_line_too_long(refusal);
    case 'nameTooLong':
      return m.paste_name_too_long(refusal);
    case 'noteTooLong':
      return m.paste_note_too_long(refusal);
    case 'badCount':
      return m.paste_bad_count({
        line: refusal.line,
        text: isolated(refusal.text),
        limit: MAX_PRIZE_COUNT,
      });
    case 'unclearCount':
      return m.paste_unclear_count({
        line: refusal.line,
        text: isolated(refusal.text),
      });
    case 'noName':
      return m.paste_no_name(refusal);
    case 'badQuote':
      return m.paste_bad_quote(refusal);
    case 'severalOnALine':
      return m.paste_several_on_a_line(refusal);
    case 'unclearColumns':
      return kind === 'prizes'
        ? m.paste_unclear_prize_columns(refusal)
        : m.paste_unclear_people_columns(refusal);
  }
}
