// Which of a run's files also come back as images. A client's model fails on one that is mislabelled or too large.
import { readFile } from 'node:fs/promises';
import type { SavedFile } from '../files/output.ts';
import { IMAGE_ROOM, type Image } from '../reply/reply.ts';

const MAX_SIDE = 2000;
/** Base64 has four characters for three bytes. */
const MAX_TOTAL_BYTES = (IMAGE_ROOM * 3) / 4;
const MAX_IMAGES = 20;

function jpegSides(bytes: Buffer): number[] {
  let at = 2;
  // The frame header is the first of the markers C0 to C2.
  while (bytes.readUInt16BE(at) < 0xffc0 || bytes.readUInt16BE(at) > 0xffc2) at += 2 + bytes.readUInt16BE(at + 2);
  return [bytes.readUInt16BE(at + 5), bytes.readUInt16BE(at + 7)];
}

function webpSides(bytes: Buffer): number[] {
  const kind = bytes.toString('latin1', 12, 16);
  if (kind === 'VP8X') return [24, 27].map((at) => bytes.readUIntLE(at, 3) + 1);
  if (kind === 'VP8L') return [0, 14].map((shift) => ((bytes.readUInt32LE(21) >> shift) & 0x3fff) + 1);
  return [26, 28].map((at) => bytes.readUInt16LE(at) & 0x3fff);
}

const FORMATS: { mimeType: string; start: RegExp; sides(bytes: Buffer): number[] }[] = [
  { mimeType: 'image/png', start: /^\x89PNG/, sides: (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] },
  { mimeType: 'image/gif', start: /^GIF8/, sides: (bytes) => [bytes.readUInt16LE(6), bytes.readUInt16LE(8)] },
  { mimeType: 'image/jpeg', start: /^\xff\xd8/, sides: jpegSides },
  { mimeType: 'image/webp', start: /^RIFF.{4}WEBP/s, sides: webpSides },
];

async function imageOf(path: string): Promise<Image | undefined> {
  const bytes = await readFile(path);
  const format = FORMATS.find(({ start }) => start.test(bytes.toString('latin1', 0, 12)));
  if (!format || Math.max(...format.sides(bytes)) > MAX_SIDE) return undefined;
  return { mimeType: format.mimeType, base64: bytes.toString('base64') };
}

/** By path, in the files' order. When not all fit, the last ones win. */
export async function inlineImagesOf(files: SavedFile[]): Promise<Map<string, Image>> {
  const chosen: [string, Image][] = [];
  let room = MAX_TOTAL_BYTES;
  for (const { path, type, size } of [...files].reverse()) {
    if (!type.startsWith('image/') || size > room || chosen.length === MAX_IMAGES) continue;
    // A file that is cut short or gone is still listed.
    const image = await imageOf(path).catch(() => undefined);
    if (!image) continue;
    chosen.unshift([path, image]);
    room -= size;
  }
  return new Map(chosen);
}
