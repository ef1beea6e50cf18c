/** Picture files, good and bad, in the form that `setInputFiles` takes. */
import { crc32, deflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';

const fileOf = (name: string, mimeType: string, buffer: Buffer) => ({
  name,
  mimeType,
  buffer,
});

export const svgFile = (content: string, mimeType = 'image/svg+xml') =>
  fileOf(
    'logo.svg',
    mimeType,
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${content}</svg>`),
  );

/** A red disc on the left and white bars for letters on the right, on nothing. */
export function transparentWhiteLogo() {
  const canvas = createCanvas(600, 200);
  const context = canvas.getContext('2d');
  context.fillStyle = '#d00';
  context.arc(100, 100, 90, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = '#fff';
  for (let x = 240; x < 580; x += 60) context.fillRect(x, 60, 20, 80);
  return fileOf('logo.png', 'image/png', canvas.toBuffer('image/png'));
}

/** Coloured tiles, with a pure red corner at the top left to show which way up it is. */
export function photo(width = 2000, height = 1500) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  for (let x = 0; x < width; x += 50) {
    for (let y = 0; y < height; y += 50) {
      context.fillStyle = `hsl(${90 + ((x * 7 + y * 3) % 170)}, 60%, ${30 + ((x + y * y) % 47)}%)`;
      context.fillRect(x, y, 50, 50);
    }
  }
  context.fillStyle = '#f00';
  context.fillRect(0, 0, width / 4, height / 4);
  return fileOf('photo.jpg', 'image/jpeg', canvas.toBuffer('image/jpeg'));
}

/** As a phone held upright saves it: on its side, with a thumbnail and a video. Red belongs at the top right. */
export function phonePhoto() {
  const { buffer } = photo();
  // The EXIF of one tag: orientation 6.
  const exif = Buffer.from(
    'ffe10000457869660000' + '4d4d002a000000080001011200030000000100060000' + '00000000',
    'hex',
  );
  const segment = Buffer.concat([exif, photo(160, 120).buffer]);
  segment.writeUInt16BE(segment.length - 2, 2);
  const parts = [buffer.subarray(0, 2), segment, buffer.subarray(2), Buffer.from('....ftypmp42')];
  return fileOf('phone.jpg', 'image/jpeg', Buffer.concat(parts));
}

export function halfJpeg() {
  const { buffer } = phonePhoto();
  return fileOf('half.jpg', 'image/jpeg', buffer.subarray(0, buffer.length >> 1));
}

function pngChunk(type: string, data: Buffer) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A black square of one bit a pixel. By default it has 400 megapixels, in 50 KB. */
export function vastPng(side = 20_000) {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  header[8] = 1;
  const parts = [
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(Buffer.alloc((1 + Math.ceil(side / 8)) * side))),
    pngChunk('IEND', Buffer.alloc(0)),
  ];
  return fileOf('vast.png', 'image/png', Buffer.concat(parts));
}

/** A small SVG that wraps a picture of 400 megapixels. */
export const svgBomb = (mimeType?: string) =>
  svgFile(
    `<image width="100" height="100" href="data:image/png;base64,${vastPng().buffer.toString('base64')}"/>`,
    mimeType,
  );
