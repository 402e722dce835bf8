// Crops, scales, labels and encodes a capture in the worker, so that none of it touches the page.
import type { Label } from '../../page/actions/capture/geometry.ts';
import type { Capture } from '../../protocol.ts';
import type { Box } from '../../shared/geometry.ts';

export const MAX_SIDE = 2000;
const QUALITIES = [0.8, 0.5, 0.3];
const TAG_HEIGHT = 13;
const LABEL_COLOR = '#d81b60';

export async function decode(base64: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(`data:application/octet-stream;base64,${base64}`)).blob());
}

function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** `source` is in the bitmap's pixels, and `labels` in the picture's. */
export function draw(bitmap: ImageBitmap, source: Box, zoom: number, labels: Label[]): OffscreenCanvas {
  const canvas = new OffscreenCanvas(
    Math.max(1, Math.round(source.width * zoom)),
    Math.max(1, Math.round(source.height * zoom)),
  );
  const pen = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(bitmap, source.x, source.y, source.width, source.height, 0, 0, canvas.width, canvas.height);
  pen.font = 'bold 11px sans-serif';
  pen.textBaseline = 'top';
  pen.strokeStyle = LABEL_COLOR;
  for (const { x, y, width, height } of labels) pen.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, width, height);
  const tags: Box[] = [];
  for (const { x, y, height, ref } of labels) {
    const width = pen.measureText(ref).width + 4;
    const isFree = (at: number): boolean =>
      (at >= 0 || y < 0) &&
      !tags.some((tag) => Math.abs(tag.y - at) < TAG_HEIGHT && x < tag.x + tag.width && tag.x < x + width);
    const top = [y - TAG_HEIGHT, y + height, y].find(isFree) ?? y;
    tags.push({ x, y: top, width, height: TAG_HEIGHT });
    pen.fillStyle = LABEL_COLOR;
    pen.fillRect(x, top, width, TAG_HEIGHT);
    pen.fillStyle = '#fff';
    pen.fillText(ref, x + 2, top + 2);
  }
  return canvas;
}

const base64Length = (blobs: Blob[]): number => blobs.reduce((sum, { size }) => sum + 4 * Math.ceil(size / 3), 0);

/** A picture whose base64 is longer than `room` becomes a JPEG, of the first quality that fits, or else the last. */
export async function encode(
  canvases: OffscreenCanvas[],
  type: string,
  room: number,
): Promise<Pick<Capture, 'mimeType' | 'parts'> & { length: number }> {
  let blobs: Blob[] = [];
  for (const options of [{ type, quality: 0.85 }, ...QUALITIES.map((quality) => ({ type: 'image/jpeg', quality }))]) {
    blobs = await Promise.all(canvases.map((canvas) => canvas.convertToBlob(options)));
    if (base64Length(blobs) <= room) break;
  }
  const parts = canvases.map(async ({ width, height }, at) => ({
    base64: await toBase64(blobs[at] as Blob),
    width,
    height,
  }));
  return { mimeType: blobs[0]?.type ?? type, parts: await Promise.all(parts), length: base64Length(blobs) };
}
