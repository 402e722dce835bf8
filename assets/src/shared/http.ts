// Addresses, methods and headers.

/** It leaves out the fragment too. */
export const withoutQuery = (url: string): string => url.replace(/[?#].*/s, '');

export const withoutFragment = (url: string): string => url.replace(/#.*/s, '');

export const isSafeMethod = (method: string): boolean => /^(GET|HEAD|OPTIONS)$/.test(method);

/** `name` is in lower case. */
export const headerOf = ({ headers }: { headers: Record<string, string> }, name: string): string | undefined =>
  Object.entries(headers).find(([given]) => given.toLowerCase() === name)?.[1];
