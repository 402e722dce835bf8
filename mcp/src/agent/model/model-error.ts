// Reads why a request failed, and whether it is worth another try.
import { fieldsOf, isRecord, type Values } from '../../base/values.ts';
import { recordsOf, textOf } from './api.ts';
import { type HttpResponse, SILENCE_MS } from './http.ts';

export interface ModelError {
  /** What happened, as the rest of a sentence about the endpoint. */
  summary: string;
  /** The provider's error message. */
  providerMessage: string;
  advice?: string;
  status?: number;
  retryable: boolean;
  /** How long the provider asks us to wait. */
  waitMs?: number;
}

/** A spent quota is a 429 too. Gemini also says "quota" for a per-minute limit, so that word alone is no sign. */
const QUOTA_SPENT = /insufficient_quota|credit_balance|(spend|usage|hard)_limit|per[ _-]?day|daily/i;
/** Zhipu's code for an account with no balance. */
const NO_BALANCE = '1113';
const UNREACHABLE =
  /ECONNREFUSED|ENOTFOUND|ETIMEDOUT|UNREACH|EPROTO|CERT|SSL|TLS|SELF_SIGNED|UNABLE_TO_VERIFY|the proxy/;
const CHECK_ADDRESS = 'Check TMWD_LLM_BASE_URL and TMWD_LLM_API.';

/** Gemini wraps its error in a list, and OpenRouter may put one in a choice of a 200. */
export function errorFieldsIn(body: unknown): Values | undefined {
  const outer = fieldsOf(Array.isArray(body) ? body[0] : body);
  const error = outer.error ?? recordsOf(outer.choices)[0]?.error;
  return isRecord(error) ? error : error ? { message: error } : undefined;
}

function retryAfterMs(headers: HttpResponse['headers'], error: Values): number | undefined {
  const after = headers['retry-after'] ?? '';
  const delay = recordsOf(error.details).find((detail) => detail.retryDelay)?.retryDelay;
  const waitMs = [
    Number.parseFloat(textOf(headers['retry-after-ms'])),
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

export function responseError({ status: sent, headers, text }: HttpResponse, body: unknown): ModelError {
  const ok = sent < 300;
  const error = errorFieldsIn(body);
  if (ok && !error) {
    // An empty or truncated body is worth a retry. Any other body means that the address is not a model's.
    const retryable = body === undefined && /^\s*(\{|$)/.test(text);
    return { summary: 'gave no reply of a model', providerMessage: text, advice: CHECK_ADDRESS, retryable };
  }
  const status = ok ? Number(error?.code) || 502 : sent;
  const spent = String(error?.code) === NO_BALANCE || (status === 429 && QUOTA_SPENT.test(text));
  return {
    summary: `answered ${status}`,
    status,
    providerMessage: [textOf(error?.message) || text, textOf(fieldsOf(error?.metadata).raw)].join(' '),
    advice: spent || status === 402 ? 'The quota is spent.' : adviceFor(status),
    retryable: !spent && (status >= 500 || [408, 409, 429].includes(status)),
    waitMs: retryAfterMs(headers, error ?? {}),
  };
}

/** An endpoint that has answered before may be restarting; one that never has is a wrong setting. */
export function networkError(error: unknown, hasAnswered: boolean, proxy?: URL): ModelError {
  const { code, message } = fieldsOf(error);
  const providerMessage = textOf(code) || textOf(message);
  if (code === 'SILENT')
    return { summary: `gave no reply in ${SILENCE_MS / 60_000} minutes`, providerMessage: '', retryable: false };
  const advice = proxy
    ? `The request went through HTTPS_PROXY (${proxy.host}): check that, or add the endpoint's host to NO_PROXY.`
    : `Is it running? ${CHECK_ADDRESS} If it needs a proxy, set HTTPS_PROXY to an http:// one: SOCKS is not used.`;
  if (!UNREACHABLE.test(providerMessage))
    return { summary: 'dropped the connection', providerMessage, advice, retryable: true };
  return { summary: 'cannot be reached', providerMessage, advice, retryable: hasAnswered };
}
