// Has a tab show the document that it loads, though it comes as a download, and stops one that cannot be read.
import type { Protocol } from 'devtools-protocol';
import { Failure } from '../../shared/failure.ts';
import type { Interceptor, PauseEvent } from '../cdp/interception.ts';
import type { Fields } from '../cdp/send.ts';
import { fileKind, startsAsPdf } from '../format/file-kind.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { ignore } from '../platform/async.ts';
import { admitUrl } from '../policy/gate.ts';

const MAX_MEGABYTES = 200;
/** The body of such a file passes through the worker. */
const MAX_RETYPED_MEGABYTES = 40;
/** Chrome looks for a PDF's header in the first 1,024 bytes. */
const SNIFFED_BASE64 = 1368;
const PDF = 'application/pdf';
const UTF_8 = '; charset=utf-8';

export const TO_THE_FILE = 'browser_fetch with saveTo, in a tab on its site, saves the file';

const UNREADABLE = `That address gives a file that is no page, text or PDF; ${TO_THE_FILE}.`;
const DOWNLOADS_PDFS = 'That address gives a PDF, and Chrome is set to download PDFs, so it reads none';

type Response = Protocol.Fetch.RequestPausedEvent;

const headerOf = ({ responseHeaders }: Response, wanted: string): string | undefined =>
  responseHeaders?.find(({ name }) => name.toLowerCase() === wanted)?.value;

function checkSize(bytes: number, megabytes: number): void {
  if (bytes > megabytes * 2 ** 20) throw new Failure(`That file is over the limit of ${megabytes} MB; ${TO_THE_FILE}.`);
}

export class DocumentInterceptor implements Interceptor {
  /** Why the response was stopped. */
  refusal?: unknown;
  /** Of the latest document. */
  status = 0;

  constructor(
    private readonly context: TabContext,
    /** False if Chrome is set to download PDFs. */
    private readonly showsPdfs: boolean,
  ) {}

  /** It lasts as long as the tab. */
  start(): Promise<void> {
    const patterns: Protocol.Fetch.RequestPattern[] = [{ resourceType: 'Document', requestStage: 'Response' }];
    return this.context.tab.attachment.session().interception.enable(this, { patterns });
  }

  offer({ method, params }: PauseEvent): boolean {
    if (method !== 'Fetch.requestPaused' || params.frameId !== this.context.tab.mainFrameId) return false;
    if (!params.responseStatusCode) return false;
    this.answer(params).catch((error) => {
      this.refusal = error;
      this.send('Fetch.failRequest', { requestId: params.requestId, errorReason: 'Aborted' }).catch(ignore);
    });
    return true;
  }

  private send(method: string, params: Fields): Promise<unknown> {
    return this.context.tab.attachment.session().interception.handle(this, method, params);
  }

  private async answer(response: Response): Promise<unknown> {
    const { requestId, request, responseStatusCode: status = 0 } = response;
    const pass = (): Promise<unknown> => this.send('Fetch.continueRequest', { requestId });
    const location = status >= 300 && status < 400 && headerOf(response, 'location');
    if (location) {
      const next = new URL(location, request.url);
      if (!/^https?:$/.test(next.protocol))
        throw new Failure('That address leads to another app, and not to a page; ask the user to open it.');
      return admitUrl(this.context.call, next.href, 'read', 'The address that it redirects to').then(pass);
    }
    this.status = status;
    if (status === 204 || status === 205) throw new Failure(`That address answered ${status}, with no content.`);
    const kind = fileKind(request.url, headerOf(response, 'content-type'), headerOf(response, 'content-disposition'));
    if (kind === 'page' || status >= 400) return pass();
    if (kind === 'other') throw new Failure(UNREADABLE);
    if (kind === 'pdf') return this.show(response, PDF);
    // Chrome keeps the type that it was first told, unless it is given the body too.
    checkSize(Number(headerOf(response, 'content-length')), MAX_RETYPED_MEGABYTES);
    const { body } = (await this.send('Fetch.getResponseBody', { requestId }).catch(() => {
      throw new Failure('The file broke off before its end; read it again.');
    })) as { body: string };
    checkSize(body.length * 0.75, MAX_RETYPED_MEGABYTES);
    if (startsAsPdf(atob(body.slice(0, SNIFFED_BASE64)))) return this.show(response, PDF, body);
    if (kind === 'unknown') throw new Failure(UNREADABLE);
    return this.show(response, `text/plain${/;.*/.exec(headerOf(response, 'content-type') ?? '') ?? UTF_8}`, body);
  }

  private show(response: Response, type: string, body?: string): Promise<unknown> {
    const { requestId, responseStatusCode: responseCode, responseHeaders: given = [] } = response;
    if (type === PDF && !this.showsPdfs) throw new Failure(`${DOWNLOADS_PDFS}; ${TO_THE_FILE}.`);
    checkSize(Number(headerOf(response, 'content-length')), MAX_MEGABYTES);
    const kept = given.filter(({ name }) => !/^content-(type|disposition)$/i.test(name));
    const responseHeaders = [...kept, { name: 'Content-Type', value: type }];
    return this.send('Fetch.fulfillRequest', { requestId, responseCode, responseHeaders, body });
  }
}
