import { STRIPS_PER_PAGE, type StripsPerPage } from './layout.ts';

export type Ink = 'colour' | 'bw';

/** The form of `/print/`, with its three texts as they were typed. */
export interface PrintFields {
  code: string;
  count: string;
  from: string;
  perPage: StripsPerPage;
  ink: Ink;
}

export function readPrintQuery(query: URLSearchParams): PrintFields {
  return {
    code: query.get('set') ?? '',
    count: query.get('count') ?? '24',
    from: query.get('from') ?? '1',
    perPage: STRIPS_PER_PAGE.find((option) => String(option) === query.get('per')) ?? 2,
    ink: query.get('ink') === 'bw' ? 'bw' : 'colour',
  };
}

export function writePrintQuery({ code, count, from, perPage, ink }: PrintFields): string {
  const start = from === '1' ? undefined : { from };
  return `?${new URLSearchParams({ set: code, count, ...start, per: String(perPage), ink })}`;
}
