/** Why a pasted list was not read. `line` counts from 1, with titles and empty lines. */
export type ListRefusal =
  | { readonly cause: 'empty' }
  | {
      readonly cause: 'tooMuchText';
      readonly limit: number;
    }
  | {
      readonly cause: 'tooMany' | 'lineTooLong' | 'nameTooLong' | 'noteTooLong';
      readonly line: number;
      readonly limit: number;
    }
  | {
      readonly cause:
        | 'badCount'
        // "Poco X6" or "Khăn 30 x 60": a count, or a part of the name?
        | 'unclearCount';
      readonly line: number;
      readonly text: string;
    }
  | {
      readonly cause:
        | 'noName'
        | 'badQuote'
        // "Lan, Hùng, Hoa": three people, or one with a note?
        | 'severalOnALine'
        // Only a header, or a better one, can tell which column is which.
        | 'unclearColumns';
      readonly line: number;
    };
