import { encode } from 'uqr';

/** A QR code as one SVG path of horizontal strokes, which keeps a thousand of them light. */
export function qrPath(text: string): { size: number; path: string } {
  // Any mask is valid, and searching for the best takes most of the time.
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: 3, maskPattern: 2 });
  let path = '';
  data.forEach((row, y) => {
    for (let x = row.indexOf(true); x >= 0;) {
      const end = row.indexOf(false, x);
      path += `M${x} ${y}.5H${end}`;
      x = row.indexOf(true, end);
    }
  });
  return { size, path };
}
