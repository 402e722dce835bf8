// Reads why a request failed, and whether it is worth another try.
import { fieldsOf, isRecord, type Values } from '../../base/values.ts';
import { recordsOf, textOf } from './dialect.ts';

export interface Setback {
  /** What happened, as the rest of a sentence about the endpoint. */
  what: string;
  /** The provider's own. */
  words: string;
  advice?: string;
  status?: number;
  passing: boolean;
  /** How long the provider asks us to wait. */
  waitMs?: number;
}

/** These come as 429 too. Gemini words a minute's limit as a spent quota, so "quota" alone says nothing. */
const SPENT = /insufficient_quota|credit_balance|(spend|usage|hard)_limit|per[ _-]?day|daily/i;
const NOT_THERE = /ECONNREFUSED|ENOTFOUND|CERT|SSL|TLS|SELF_SIGNED|UNABLE_TO_VERIFY|bad port/;
const CHECK_ADDRESS = 'Check TMWD_LLM_BASE_URL and TMWD_LLM_API.';

/** Gemini wraps its error in a list, and OpenRouter may put one in a choice of a 200. */
export function errorIn(body: unknown): Values | undefined {
  const outer = fieldsOf(Array.isArray(body) ? body[0] : body);
  const error = outer.error ?? recordsOf(outer.choices)[0]?.error;
  return isRecord(error) ? error : error ? { message: error } : undefined;
}

function askedWaitMs(headers: Headers, error: Values): number | undefined {
  const after = headers.get('retry-after') ?? '';
  const delay = recordsOf(error.details).find((detail) => detail.retryDelay)?.retryDelay;
  const waitMs = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    Number.parseFloat(textOf(delay)) * 1000,
  ].find(Number.isFinite);
  return waitMs === undefined ? undefined : Math.max(0, waitMs);
}

function adviceFor(status: number): string | undefined {
  if (status === 401 || status === 403) return 'Check TMWD_LLM_API_KEY.';
  if (status === 404) return 'Check TMWD_LLM_BASE_URL and TMWD_LLM_MODEL.';
  if (status >= 300 && status < 400) return 'Redirects are not followed: set TMWD_LLM_BASE_URL to the final address.';
  return undefined;
}

export function setbackOfResponse({ status: sent, ok, headers }: Response, text: string, body: unknown): Setback {
  const error = errorIn(body);
  if (ok && !error) {
    // Empty or cut-off JSON is a dropped reply; anything else comes from some other service.
    const passing = body === undefined && /^\s*(\{|$)/.test(text);
    return { what: 'gave no reply of a model', words: text, advice: CHECK_ADDRESS, passing };
  }
  const status = ok ? Number(error?.code) || 502 : sent;
  const spent = status === 429 && SPENT.test(text);
  return {
    what: `answered ${status}`,
    status,
    words: [textOf(error?.message) || text, textOf(fieldsOf(error?.metadata).raw)].join(' '),
    advice: spent || status === 402 ? 'The quota is spent.' : adviceFor(status),
    passing: !spent && (status >= 500 || [408, 409, 429].includes(status)),
    waitMs: askedWaitMs(headers, error ?? {}),
  };
}

/** An endpoint that has answered before may be restarting; one that never has is a wrong setting. */
export function setbackOfNetwork(error: unknown, hasAnswered: boolean): Setback {
  const { code, message } = fieldsOf(fieldsOf(error).cause);
  const words = textOf(code) || textOf(message);
  // Without a cause fetch refused to send, and its message would repeat the address or the key.
  if (words === '') {
    const advice = 'TMWD_LLM_BASE_URL may hold no user or password, and TMWD_LLM_API_KEY only ASCII.';
    return { what: 'cannot be called', words, advice, passing: false };
  }
  if (!NOT_THERE.test(words)) return { what: 'dropped the connection', words, passing: true };
  return { what: 'cannot be reached', words, advice: `Is it running? ${CHECK_ADDRESS}`, passing: hasAnswered };
}
