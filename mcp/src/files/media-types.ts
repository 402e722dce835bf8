import { extname } from 'node:path';

export const UNKNOWN_TYPE = 'application/octet-stream';
const OFFICE = 'application/vnd.openxmlformats-officedocument';

const TYPES: Record<string, string> = {
  '.avif': 'image/avif',
  '.bmp': 'image/bmp',
  '.css': 'text/css',
  '.csv': 'text/csv',
  '.doc': 'application/msword',
  '.docx': `${OFFICE}.wordprocessingml.document`,
  '.gif': 'image/gif',
  '.gz': 'application/gzip',
  '.heic': 'image/heic',
  '.htm': 'text/html',
  '.html': 'text/html',
  '.ics': 'text/calendar',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.m4a': 'audio/mp4',
  '.md': 'text/markdown',
  '.mov': 'video/quicktime',
  '.mp3': 'audio/mpeg',
  '.mp4': 'video/mp4',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.ppt': 'application/vnd.ms-powerpoint',
  '.pptx': `${OFFICE}.presentationml.presentation`,
  '.svg': 'image/svg+xml',
  '.tif': 'image/tiff',
  '.tiff': 'image/tiff',
  '.txt': 'text/plain',
  '.wav': 'audio/wav',
  '.webm': 'video/webm',
  '.webp': 'image/webp',
  '.xls': 'application/vnd.ms-excel',
  '.xlsx': `${OFFICE}.spreadsheetml.sheet`,
  '.xml': 'text/xml',
  '.zip': 'application/zip',
};

/** By the name alone, as a browser's file chooser does it. */
export const mediaTypeOf = (path: string): string => TYPES[extname(path).toLowerCase()] ?? UNKNOWN_TYPE;
