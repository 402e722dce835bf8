// Small PDFs for tests. They embed no font, so they read the same on any machine.
import { createHash } from 'node:crypto';
import type { RequestListener } from 'node:http';

/** A page's lines. An array is a row of a table. A page with no lines holds a drawing, as a scan does. */
export type PdfPage = (string | string[])[];

export interface PdfLock {
  /** Needed to open the file. */
  password?: string;
  forbidsCopying?: boolean;
}

/** The format's own padding for passwords. */
const PADDING = Buffer.from('28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a', 'hex');
const FILE_ID = Buffer.alloc(16, 7);
const LATIN_FONT = '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>';
const CHINESE_FONT = `<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[
<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>`;

const md5 = (...parts: Buffer[]): Buffer => createHash('md5').update(Buffer.concat(parts)).digest();
const padded = (password: string): Buffer => Buffer.concat([Buffer.from(password), PADDING]).subarray(0, 32);

/** Node's OpenSSL leaves this cipher out. */
function rc4(key: Buffer, data: Buffer): Buffer {
  const state = Buffer.from(Array.from({ length: 256 }, (_, at) => at));
  let [i, j] = [0, 0];
  /** Moves `j` on, swaps two bytes of the state, and gives their sum. */
  const mix = (salt: number): number => {
    const first = state.readUInt8(i);
    j = (j + first + salt) % 256;
    const second = state.readUInt8(j);
    [state[i], state[j]] = [second, first];
    return (first + second) % 256;
  };
  for (; i < 256; i++) mix(key.readUInt8(i % key.length));
  [i, j] = [0, 0];
  return Buffer.from(
    data.map((byte) => {
      i = (i + 1) % 256;
      return byte ^ state.readUInt8(mix(0));
    }),
  );
}

/** The format's first scheme, with a key of 40 bits. */
function encryption({ password = '', forbidsCopying }: PdfLock) {
  const permissions = forbidsCopying ? -20 : -4;
  const owner = rc4(md5(padded('owner')).subarray(0, 5), padded(password));
  const key = md5(padded(password), owner, Buffer.from(Int32Array.of(permissions).buffer), FILE_ID).subarray(0, 5);
  const [o, u, id] = [owner, rc4(key, PADDING), FILE_ID].map((bytes) => `<${bytes.toString('hex')}>`);
  return {
    trailer: `/Encrypt<</Filter/Standard/V 1/R 2/P ${permissions}/O${o}/U${u}>>/ID[${id}${id}]`,
    encrypt: (object: number, text: string): string =>
      rc4(md5(key, Buffer.of(object, object >> 8, 0, 0, 0)).subarray(0, 10), Buffer.from(text)).toString('latin1'),
  };
}

function drawText(text: string, x: number, y: number): string {
  const isLatin = /^[ -~]*$/.test(text);
  const bytes = isLatin ? Buffer.from(text) : Buffer.from(text, 'utf16le').swap16();
  return `BT /${isLatin ? 'L' : 'C'} 10 Tf ${x} ${y} Td <${bytes.toString('hex')}> Tj ET`;
}

function drawPage(lines: PdfPage): string {
  const texts = lines.flatMap((line, row) =>
    [line].flat().map((cell, column) => drawText(cell, 50 + 150 * column, 750 - 14 * row)),
  );
  return texts.join('\n') || '50 600 200 100 re f';
}

export function makePdf(pages: PdfPage[], lock?: PdfLock): Buffer {
  const locked = lock && encryption(lock);
  const numberOf = (page: number): number => 5 + 2 * page;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${numberOf(at)} 0 R`).join(' ')}]>>`,
    LATIN_FONT,
    CHINESE_FONT,
    ...pages.flatMap((lines, at) => {
      const stream = locked?.encrypt(numberOf(at) + 1, drawPage(lines)) ?? drawPage(lines);
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</L 3 0 R/C 4 0 R>>>>/Contents ${numberOf(at) + 1} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${locked?.trailer ?? ''}>>`;
  return Buffer.from(`${file}${table}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, 'latin1');
}

export const servePdf =
  (bytes: Buffer, headers: Record<string, string> = {}): RequestListener =>
  (_, response) =>
    response
      .writeHead(200, { 'content-type': 'application/pdf', 'content-length': bytes.length, ...headers })
      .end(bytes);
