import { STRIPS_PER_PAGE, type StripsPerPage } from './layout.ts';

export type Ink = 'colour' | 'bw';

/** The form of `/print/`, with the code and the count as they were typed. */
export interface PrintQuery {
  readonly code: string;
  readonly count: string;
  readonly perPage: StripsPerPage;
  readonly ink: Ink;
}

export function readPrintQuery(search: string): PrintQuery {
  const query = new URLSearchParams(search);
  return {
    code: query.get('set') ?? '',
    count: query.get('count') ?? '24',
    perPage: STRIPS_PER_PAGE.find((option) => String(option) === query.get('per')) ?? 2,
    ink: query.get('ink') === 'bw' ? 'bw' : 'colour',
  };
}

export const writePrintQuery = ({ code, count, perPage, ink }: PrintQuery): string =>
  `?${new URLSearchParams({ set: code, count, per: String(perPage), ink })}`;
