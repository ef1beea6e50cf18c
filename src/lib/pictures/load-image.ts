import { refuse, succeed, type Result } from '#lib/game/result.ts';
import { rasterOf } from './formats.ts';
import { MAX_MEGAPIXELS } from './limits.ts';
import type { PictureRefusal } from './refusal.ts';

export const megapixelsOf = (image: HTMLImageElement): number =>
  (image.naturalWidth * image.naturalHeight) / 1e6;

/**
 * Loading reads only the size, where `decode()` and `createImageBitmap` would unpack a picture that
 * we mean to refuse. An `<img>` also turns a photograph upright in every browser that is served.
 */
export function loadImage(file: Blob): Promise<Result<HTMLImageElement, PictureRefusal>> {
  const image = new Image();
  return new Promise<Result<HTMLImageElement, PictureRefusal>>((resolve) => {
    image.onload = () => resolve(succeed(image));
    image.onerror = () => resolve(refuse('unreadable'));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** The type comes from the bytes, so that no file reaches the browser as an unchecked SVG. */
export async function loadRaster(
  bytes: Uint8Array<ArrayBuffer>,
): Promise<Result<HTMLImageElement, PictureRefusal>> {
  const raster = rasterOf(bytes);
  if (!raster) return refuse('unreadable');
  if (!raster.isWhole) return refuse('cutShort');
  const image = await loadImage(new Blob([bytes], { type: raster.type }));
  return image.ok && megapixelsOf(image.value) > MAX_MEGAPIXELS ? refuse('tooWide') : image;
}
