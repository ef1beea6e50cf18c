/** Green, dark red, blue and orange, from the settings' swatches. */
const COLOURS = ['#00B050', '#C00000', '#0070C0', '#FFC000'];

/** Red, green and blue from 0 to 15, which is fine enough to tell colours apart. */
const channels = (colour: string): number[] =>
  [0, 1, 2].map((place) => parseInt(colour.charAt(1 + (place * (colour.length - 1)) / 3), 16));

/** For the second, third and fourth cards: all but the colour that is most like the first card's. */
export function laterColours(first: string): string[] {
  const own = channels(first);
  const distances = COLOURS.map((colour) =>
    Math.hypot(...channels(colour).map((value, place) => value - (own[place] ?? 0))),
  );
  const nearest = distances.indexOf(Math.min(...distances));
  return COLOURS.filter((_, place) => place !== nearest);
}
