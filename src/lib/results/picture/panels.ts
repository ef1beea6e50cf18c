// One prize's panel: its name, its photograph and its holders.
import { range } from '#lib/game/numbers.ts';
import { abreast, gap, indented, moved, pairBlock, pictureBlock } from './blocks.ts';
import { stacked, textBlock, type Block, type Measure, type Type } from './blocks.ts';
import type { Entry, Section } from './poster.ts';

export interface PanelStyle {
  readonly isTop: boolean;
  readonly width: number;
  /** Of names. */
  readonly columns: number;
  /** Of a name's letters. All else follows from it. */
  readonly size: number;
}

/** With letters this large there is room for a note on a line of its own. */
const ROOMY = 44;
/** With letters smaller than this, a photograph would be too small to make out. */
const MIN_SIZE_FOR_PHOTO = 30;
const MIN_WIDTH_FOR_LARGE_PHOTO = 900;

function entryBlock(entry: Entry, style: PanelStyle, width: number, measure: Measure): Block {
  const { size, isTop } = style;
  const name: Type = { face: 'plain', size, ink: isTop ? 'dark' : 'cream' };
  const noteSize = Math.round(size >= ROOMY ? Math.max(34, size * 0.56) : size * 0.78);
  const note: Type = { face: 'plain', size: noteSize, ink: isTop ? 'brown' : 'pale' };
  const oneLine =
    entry.note && size < ROOMY && pairBlock([entry.name, entry.note], [name, note], width, measure);
  if (oneLine) return oneLine;
  return stacked([
    textBlock(entry.name, name, width, measure),
    textBlock(entry.note, note, width, measure),
    gap(entry.note ? size * 0.12 : 0),
  ]);
}

/** Row by row, with a short last row in the middle. */
function namesBlock(
  entries: readonly Entry[],
  style: PanelStyle,
  width: number,
  measure: Measure,
): Block {
  const { columns, size } = style;
  const step = width / columns;
  const gutter = columns > 1 ? size / 2 : 0;
  const rows = range(Math.ceil(entries.length / columns)).map((row) => {
    const own = entries.slice(row * columns, (row + 1) * columns);
    const left = ((columns - own.length) * step + gutter) / 2;
    const cells = own.map((entry, column) =>
      indented(entryBlock(entry, style, step - gutter, measure), left + column * step),
    );
    return abreast(cells, 'top');
  });
  return stacked(rows);
}

function contentBlock(section: Section, style: PanelStyle, width: number, measure: Measure): Block {
  const { isTop, size, columns } = style;
  const type: Type = {
    face: 'script',
    size: Math.round(size * (size >= ROOMY && columns === 1 ? 0.92 : 1.2)),
    ink: isTop ? 'red' : 'gold',
  };
  const heading = (room: number): Block => textBlock(section.heading, type, room, measure);
  const under = (head: Block, room: number): Block =>
    stacked([head, gap(size * 0.16), namesBlock(section.entries, style, room, measure)]);
  const { photo } = section;
  if (!photo || size < MIN_SIZE_FOR_PHOTO) return under(heading(width), width);

  const isLarge = columns === 1 && style.width >= MIN_WIDTH_FOR_LARGE_PHOTO;
  const side = Math.round(size * (isLarge ? (isTop ? 4.6 : 3.6) : 2));
  const taken = side + size * 0.4;
  if (isLarge) {
    const words = under(heading(width - taken), width - taken);
    return abreast([pictureBlock(photo, side, side * 0.9), indented(words, taken)], 'middle');
  }
  const room = Math.min(width - taken, measure(section.heading, type));
  const head = abreast([pictureBlock(photo, side, side), indented(heading(room), taken)], 'middle');
  return under(indented(head, (width - taken - room) / 2), width);
}

/** Panels side by side, each as tall as the tallest. */
export function panelRow(
  panels: readonly { section: Section; style: PanelStyle; x: number }[],
  measure: Measure,
): Block {
  const filled = panels.map(({ section, style, x }) => {
    const padding = Math.round(style.size * 0.4);
    const content = contentBlock(section, style, style.width - 2 * padding, measure);
    return { style, x, padding, content };
  });
  const height = Math.max(...filled.map(({ content, padding }) => content.height + 2 * padding));
  const shapes = filled.flatMap(({ style: { isTop, width }, x, padding, content }) => [
    { kind: 'panel', isTop, x, y: 0, width, height } as const,
    ...moved(content, x + padding, (height - content.height) / 2),
  ]);
  return { height, shapes };
}
