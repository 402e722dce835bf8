import type { Content } from '../../page/actions/read/content.ts';
import type { Params, ReadFormat } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { count, quote, squeeze } from '../../shared/text.ts';
import { PDF_TIMES } from '../../shared/timing.ts';
import { styleOf } from '../actions/inspect/style.ts';
import { paged } from '../format/cursors.ts';
import { searchTest } from '../format/filter.ts';
import { Frame } from '../frames/frame.ts';
import { locateToRead } from '../frames/locate.ts';
import { readPdf } from '../frames/pdf.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { inChild, MAX_FRAMES_EACH } from '../frames/traversal.ts';
import type { Handler } from '../tabs/handler.ts';
import { readOrContinue } from './paged.ts';

const UNREAD: Content = { text: '', caveats: ['a frame has not loaded, or cannot be read'] };

/** A frame stands for its PDF, which may take longer than a child frame is given. */
type Part = Content | Frame;

async function gather(frame: Frame, format: ReadFormat, id?: number): Promise<Part[]> {
  const takesKeys =
    format === 'value' &&
    (await frame.admit('input').then(
      () => true,
      () => false,
    ));
  const own = await frame.call('content', { format, id, whole: !!frame.within, takesKeys });
  if (frame.isPdf) return [frame];
  const parts = await Promise.all(
    own.text.split('\0').map(async (part, at): Promise<Part[]> => {
      if (at % 2 === 0) return [{ text: part, caveats: own.caveats }];
      const inner = at < 2 * MAX_FRAMES_EACH && (await inChild(frame, Number(part), (child) => gather(child, format)));
      return inner || [UNREAD];
    }),
  );
  return parts.flat();
}

/** A PDF that gives no text is an error, unless there is something else to read. */
async function pdfContent(frame: Frame, isAlone: boolean): Promise<Content> {
  const { name, text, problem } = await readPdf(frame, isAlone ? Infinity : PDF_TIMES.inPage);
  if (problem && isAlone) throw new Failure(`This is ${name} ${problem}.`);
  return { text, caveats: [[isAlone ? 'this is' : 'the page holds', name, problem].filter(Boolean).join(' ')] };
}

async function partsOf(context: TabContext, target: string | undefined, format: ReadFormat): Promise<Part[]> {
  // Every frame has a body, and the top one takes in the others.
  const isWhole = !target || target === 'body' || target === 'html';
  const top = new Frame(context);
  const { frame, id } = isWhole
    ? { frame: top, id: target ? (await top.call('find', { css: target })).matches[0]?.id : undefined }
    : await locateToRead(context, target);
  return gather(frame, format, id);
}

export async function contentOf(
  context: TabContext,
  { target, format, search }: Pick<Params<'read'>, 'target' | 'format' | 'search'>,
): Promise<Content> {
  const found = format === 'style' ? [await styleOf(context, target)] : await partsOf(context, target, format);
  const isAlone = found.filter((part) => part instanceof Frame || part.text.trim()).length === 1;
  const parts = await Promise.all(found.map((part) => (part instanceof Frame ? pdfContent(part, isAlone) : part)));
  const text = parts.map((part) => part.text).join('');
  const caveats = [...new Set(parts.flatMap((part) => part.caveats))];
  if (text === '' && caveats.length === 0) caveats.push(format === 'value' ? 'it is empty' : 'it shows no text');
  if (!search) return { text, caveats };
  const isWanted = searchTest(search);
  const lines = text.split('\n').filter((line) => isWanted(squeeze(line)));
  return { text: lines.join('\n'), caveats: [...caveats, `${count(lines.length, 'lines')} with ${quote(search)}`] };
}

export const read: Handler<'read'> = (params, call) =>
  readOrContinue(call, params, async (context) => {
    const { text, caveats } = await contentOf(context, params);
    return { ...paged(await context.info(), text, params.maxTokens), caveats };
  });
