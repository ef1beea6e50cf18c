// Paints a layout in the fairground's look: red lacquer, gold, bulbs and lanterns.
import { range } from '#lib/game/numbers.ts';
import type { Box, Shape, Type } from './blocks.ts';
import { WIDTH, type Layout } from './layout.ts';

type Pen = CanvasRenderingContext2D;

const GOLD = '#f6bd3b';
const INKS: Record<Type['ink'], string> = {
  lettering: '#ffe68c',
  gold: '#ffd968',
  cream: '#fff9ea',
  pale: '#ffd9b8',
  red: '#b01225',
  dark: '#33100f',
  brown: '#734a40',
};
/** The raised edge of the title's letters, from the deepest layer up. */
const RELIEF = ['#4a0410', '#8a3a06', '#c96a0c', '#f0a92a'];
const BORDER = 30;
const RAYS = 24;

export const fontOf = ({ face, size }: Pick<Type, 'face' | 'size'>): string =>
  face === 'script'
    ? `${size}px Lobster, Georgia, serif`
    : `700 ${size}px "Roboto Condensed", sans-serif`;

/** Safari has `roundRect` only from 16. */
function roundedPath(pen: Pen, { x, y, width, height }: Box, radius: number): void {
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
  pen.closePath();
}

function fill(pen: Pen, colour: string): void {
  pen.fillStyle = colour;
  pen.fill();
}

function outline(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** In flat colours: a gradient would make the file several times as large. */
function paintLacquer(pen: Pen, height: number): void {
  pen.fillStyle = '#a30f22';
  pen.fillRect(0, 0, WIDTH, height);
  pen.beginPath();
  for (const ray of range(RAYS)) {
    const angle = ((ray + 0.25) / RAYS) * 2 * Math.PI;
    pen.moveTo(WIDTH / 2, 170);
    pen.arc(WIDTH / 2, 170, height + WIDTH, angle, angle + Math.PI / RAYS);
  }
  fill(pen, '#b01628');
}

function paintLanterns(pen: Pen, lanterns: HTMLImageElement): void {
  for (const side of [1, -1]) {
    pen.setTransform(side, 0, 0, 1, side > 0 ? 0 : WIDTH, 0);
    pen.drawImage(lanterns, BORDER - 2, 0, 187, 280);
  }
  pen.resetTransform();
}

function paintBulbs(pen: Pen, height: number): void {
  const inside = { x: BORDER, y: BORDER, width: WIDTH - 2 * BORDER, height: height - 2 * BORDER };
  pen.beginPath();
  pen.rect(0, 0, WIDTH, height);
  outline(pen, '#5c0714', 2 * BORDER);
  roundedPath(pen, inside, 4);
  outline(pen, GOLD, 4);

  const along = (length: number): number[] => {
    const count = Math.round(length / 54);
    return range(count + 1).map((index) => BORDER / 2 + (index * (length - BORDER)) / count);
  };
  const bulb = (x: number, y: number): void => {
    for (const [radius, colour] of [[12, '#ffb03a44'] as const, [7, '#ffeeb0'] as const]) {
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      fill(pen, colour);
    }
  };
  for (const x of along(WIDTH)) for (const y of [BORDER / 2, height - BORDER / 2]) bulb(x, y);
  for (const y of along(height).slice(1, -1)) {
    for (const x of [BORDER / 2, WIDTH - BORDER / 2]) bulb(x, y);
  }
}

function paintPanel(pen: Pen, box: Box, isTop: boolean): void {
  roundedPath(pen, box, isTop ? 30 : 18);
  fill(pen, isTop ? '#fff4e4' : '#650816');
  outline(pen, isTop ? GOLD : '#d9982e', isTop ? 9 : 2);
}

/** The whole picture in the middle of its box, since cropping could cut a logo or a prize. */
function paintPicture(pen: Pen, box: Box, image: HTMLImageElement): void {
  const scale = Math.min(box.width / image.naturalWidth, box.height / image.naturalHeight);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - height) / 2];
  roundedPath(pen, { x, y, width, height }, Math.min(width, height) / 12);
  pen.save();
  pen.clip();
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, x, y, width, height);
  pen.restore();
  outline(pen, GOLD, 3);
}

function paintText(pen: Pen, { text, type, x, y, width, height }: Shape & { kind: 'text' }): void {
  const baseline = y + height / 2 + type.size * 0.36;
  const layers = [...(type.ink === 'lettering' ? RELIEF : []), INKS[type.ink]];
  pen.font = fontOf(type);
  layers.forEach((colour, index) => {
    pen.fillStyle = colour;
    pen.fillText(text, x, baseline + (layers.length - 1 - index) * type.size * 0.018, width);
  });
}

export function paint(
  pen: Pen,
  { height, shapes }: Layout,
  images: ReadonlyMap<string, HTMLImageElement>,
  lanterns: HTMLImageElement | undefined,
): void {
  paintLacquer(pen, height);
  if (lanterns) paintLanterns(pen, lanterns);
  paintBulbs(pen, height);
  for (const shape of shapes) {
    const image = shape.kind === 'picture' && images.get(shape.id);
    if (image) paintPicture(pen, shape, image);
    else if (shape.kind === 'panel') paintPanel(pen, shape, shape.isTop);
    else if (shape.kind === 'text') paintText(pen, shape);
  }
}
