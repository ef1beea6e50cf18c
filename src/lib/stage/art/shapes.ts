// The geometry of the scenery, worked out once. Many small shapes are placed here and not by a
// `transform` or an `opacity`, each of which is a layer that the browser sorts again at every draw.
import { range } from '#lib/game/numbers.ts';

export type Point = readonly [x: number, y: number];

export interface Band {
  readonly path: string;
  readonly colour: string;
}

/** From 0 to 1. Spreads pieces evenly without their looking arranged. */
export const scatter = (piece: number, step: number): number => ((piece + 1) * step) % 1;

const short = (value: number): string => value.toFixed(1);

/** Red velvet, from the depth of a fold (0) to its lit ridge (1). */
const velvet = (light: number): string =>
  `hsl(${short(342 + 13 * light)}, ${short(90 - 6 * light)}%, ${short(13 + 31 * light)}%)`;

const ridge = (across: number, folds: number): number =>
  Math.abs(Math.sin(Math.PI * folds * across ** 1.15)) ** 1.3;

/** A line of the side curtain, from its rail through its tie to the floor, in a 160 × 600 box. */
export function drapeLine(across: number): string {
  const [top, tie, foot] = [150 * across, 44 * across, 84 * across].map(short);
  return `M${top} 0C${top} 150 ${short(112 * across)} 310 ${tie} 385C${short(70 * across)} 430 ${foot} 520 ${foot} 600`;
}

/** Thin bands, each laid over the last, so that the shading follows the cloth's curves. */
export const DRAPE: readonly Band[] = range(72).map((band) => {
  const across = 1 - band / 72;
  const light = (0.12 + 0.88 * ridge(across - 0.02, 5.8)) * (0.55 + 0.45 * across);
  return { path: `${drapeLine(across)}H-1V0z`, colour: velvet(light || 0) };
});

/** The hem of one swag of the valance, 160 wide. */
export const swagLine = (depth: number): string =>
  `M0 ${short(30 * depth)}Q80 ${short(122 * depth)} 160 ${short(30 * depth)}`;

export const SWAG: readonly Band[] = range(40).map((band) => {
  const depth = 1 - band / 40;
  const light = (0.2 + 0.8 * ridge(depth, 3.8)) * (0.5 + 0.5 * depth);
  return { path: `${swagLine(depth)}V-1H0z`, colour: velvet(light) };
});

export const ring = (count: number, radius: number, [x, y]: Point = [0, 0]): Point[] =>
  range(count).map((step) => {
    const angle = (2 * Math.PI * step) / count;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });

/** A mai blossom's five, around the origin. */
export const PETALS: readonly string[] = ring(5, 1).map(([x, y]) => {
  const at = (out: number, aside: number): string =>
    `${short(out * x - aside * y)} ${short(out * y + aside * x)}`;
  return `M0 0C${at(3, -7.5)} ${at(11, -6.5)} ${at(11, 0)}S${at(3, 7.5)} 0 0`;
});

/** One of the four-pointed stars strewn over a 1600 × 900 backdrop. Most are near the `least` size. */
export function sparkle(glint: number, least: number, spread: number): string {
  const size = least + spread * scatter(glint, 0.414) ** 3;
  const at = (across: number, down: number): string =>
    `${short(scatter(glint, 0.7549) * 1600 + across * size)} ${short(scatter(glint, 0.5698) * 820 + down * size)}`;
  return `M${at(0, -10)}Q${at(1, -1)} ${at(10, 0)} ${at(1, 1)} ${at(0, 10)} ${at(-1, 1)} ${at(-10, 0)} ${at(-1, -1)} ${at(0, -10)}`;
}

/** Every other slice of a circle around the origin, as one path. */
export function sunburst(rays: number, radius: number): string {
  const edges = ring(2 * rays, radius).map((point) => point.map(short).join(' '));
  return edges.map((edge, index) => (index % 2 ? `L${edge}z` : `M0 0L${edge}`)).join('');
}

/** Evenly spaced around a box whose ends are half circles. */
export function aroundPill(count: number, width: number, height: number): Point[] {
  const radius = height / 2;
  const straight = width - height;
  const half = straight + Math.PI * radius;
  return range(count).map((step) => {
    const gone = (2 * half * step) / count;
    const side = gone < half ? 1 : -1;
    const along = gone % half;
    const angle = Math.max(0, along - straight) / radius;
    const x = Math.min(along, straight) - straight / 2 + radius * Math.sin(angle);
    return [side * x, -side * radius * Math.cos(angle)];
  });
}

/** Points about `gap` apart round a box, from its middle, with one in each corner. */
export function aroundBox(width: number, height: number, gap: number): Point[] {
  const along = (length: number): number[] => {
    const count = Math.max(1, Math.round(length / gap));
    return range(count).map((step) => (step / count - 0.5) * length);
  };
  const half = [
    ...along(width).map((x): Point => [x, -height / 2]),
    ...along(height).map((y): Point => [width / 2, y]),
  ];
  return [...half, ...half.map(([x, y]): Point => [-x, -y])];
}
