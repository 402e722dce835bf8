// A reply as the result of an MCP call, within the sizes that clients take.
import { count } from '../../../assets/src/shared/text.ts';
import type { Values } from '../base/values.ts';
import type { Image, Reply } from '../reply/reply.ts';

/** The official clients drop the connection at 10 MiB. */
export const MAX_REPLY_BYTES = 9 * 1024 * 1024;
/** Claude Desktop refuses a result of more than 1 MB. */
const MAX_BYTES_WITH_IMAGES = 1_000_000;

const lengthOfImages = (images: Image[]): number => images.reduce((sum, { base64 }) => sum + base64.length, 0);

const bytesOf = (text: string, images: Image[]): number =>
  Buffer.byteLength(JSON.stringify(text)) + lengthOfImages(images);

/** Leaves out the oldest images, for as long as they make the result too large. */
function withImagesThatFit({ text, images: all = [] }: Reply): { text: string; images: Image[] } {
  const images = [...all];
  while (images.length > 0 && bytesOf(text, images) > MAX_BYTES_WITH_IMAGES) images.shift();
  if (images.length === all.length) return { text, images };
  const note = `Left out the first ${all.length - images.length} of ${count(all.length, 'images')}, to keep this reply under 1 MB. Take a screenshot in a call of its own, or use saveTo.`;
  return { text: `${text}\n${note}`, images };
}

export function resultOf(reply: Reply): Values {
  const { ok } = reply;
  const { text, images } = withImagesThatFit(reply);
  const content = [
    { type: 'text', text },
    ...images.map(({ base64, mimeType }) => ({ type: 'image', data: base64, mimeType })),
  ];
  const bytes = bytesOf(text, images);
  if (bytes <= MAX_REPLY_BYTES) return { content, ...(!ok && { isError: true }) };
  const advice = `The call ran, but its reply of ${bytes} bytes is more than an MCP client takes. Use saveTo or maxTokens.`;
  return { content: [{ type: 'text', text: advice }], isError: true };
}
