import { readFileSync, writeFileSync } from 'node:fs';
import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Draws the home-screen icons from `icon.svg`, square, since each system rounds them its own way. */
export async function drawIcons(): Promise<void> {
  const svg = readFileSync('static/icon.svg', 'utf8').replace(' rx="20"', '');
  for (const size of [180, 192, 512]) {
    const sized = svg.replace('<svg ', `<svg width="${size}" height="${size}" `);
    const canvas = createCanvas(size, size);
    canvas.getContext('2d').drawImage(await loadImage(Buffer.from(sized)), 0, 0);
    writeFileSync(`static/icon-${size}.png`, canvas.toBuffer('image/png'));
  }
}
