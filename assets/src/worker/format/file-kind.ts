// What a response holds, for a tab that must show it and not download it.

export type FileKind =
  /** Chrome shows it as it comes. */
  | 'page'
  | 'pdf'
  /** Text that Chrome would download. */
  | 'text'
  /** Only its first bytes can tell whether it is a PDF. */
  | 'unknown'
  | 'other';

const UNTYPED = /^$|^(application|binary)\/(x-)?(octet-stream|force-download|download|binary|unknown|pdf)$/;
const SHOWN = /^text\/(html|plain|xml|css|javascript)$|^application\/(json|xml|xhtml\+xml|javascript)$|^image\/svg/;
const TEXT = /^text\/|[/+](json|xml|csv|yaml|x-ndjson)$/;
const TEXT_NAME = /\.(txt|csv|tsv|md|json|xml|log|ya?ml)("|;|$)/i;

export function fileKind(url: string, contentType = '', disposition = ''): FileKind {
  const type = contentType.replace(/;.*/s, '').trim().toLowerCase();
  const isAttachment = !/^\s*(inline|filename|$)/i.test(disposition);
  if (type === 'application/pdf') return 'pdf';
  // An attachment is never run as a page: sites serve what strangers upload that way.
  if (!isAttachment && (SHOWN.test(type) || !type)) return 'page';
  if (TEXT.test(type)) return 'text';
  if (!UNTYPED.test(type)) return 'other';
  return TEXT_NAME.test(disposition.includes('=') ? disposition : new URL(url).pathname) ? 'text' : 'unknown';
}

/** A server may put blank lines or a warning first. An archive that holds a PDF has binary data before it. */
export const startsAsPdf = (bytes: string): boolean => /^(\xef\xbb\xbf|[^\0]*\n)?\s*%PDF-/.test(bytes);
