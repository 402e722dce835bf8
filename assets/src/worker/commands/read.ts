import type { Content } from '../../page/actions/content.ts';
import type { Params, ReadFormat, View } from '../../protocol.ts';
import { count, quote, squeeze } from '../../shared/text.ts';
import { paged } from '../format/cursors.ts';
import { searchTest } from '../format/filter.ts';
import { Frame } from '../frames/frame.ts';
import { locateToRead } from '../frames/locate.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { inChild, MAX_FRAMES_EACH } from '../frames/traversal.ts';
import type { Handler } from '../tabs/handler.ts';
import { readOrContinue } from './paged.ts';

const UNREAD: Content = { text: '', caveats: ['a frame has not loaded, or cannot be read'] };

async function gather(frame: Frame, format: ReadFormat, id?: number): Promise<Content> {
  const takesKeys =
    format === 'value' &&
    (await frame.admit('input').then(
      () => true,
      () => false,
    ));
  const own = await frame.call('content', { format, id, whole: !!frame.within, takesKeys });
  const parts = await Promise.all(
    own.text.split('\0').map(async (part, at): Promise<Content> => {
      if (at % 2 === 0) return { text: part, caveats: own.caveats };
      const inner = at < 2 * MAX_FRAMES_EACH && (await inChild(frame, Number(part), (child) => gather(child, format)));
      return inner || UNREAD;
    }),
  );
  return {
    text: parts.map(({ text }) => text).join(''),
    caveats: [...new Set(parts.flatMap(({ caveats }) => caveats))],
  };
}

async function readPage(context: TabContext, { target, format, search, maxTokens }: Params<'read'>): Promise<View> {
  // Every frame has a body, and the top one takes in the others.
  const isWhole = !target || target === 'body' || target === 'html';
  const top = new Frame(context);
  const { frame, id } = isWhole
    ? { frame: top, id: target ? (await top.call('find', { css: target })).matches[0]?.id : undefined }
    : await locateToRead(context, target);
  const { text, caveats } = await gather(frame, format, id);
  if (text === '' && caveats.length === 0) caveats.push(format === 'value' ? 'it is empty' : 'it shows no text');
  const found = search && text.split('\n').filter((line) => searchTest(search)(squeeze(line)));
  if (found) caveats.push(`${count(found.length, 'lines')} with ${quote(search)}`);
  return { ...paged(await context.info(), found ? found.join('\n') : text, maxTokens), caveats };
}

export const read: Handler<'read'> = (params, call) =>
  readOrContinue(call, params, (context) => readPage(context, params));
