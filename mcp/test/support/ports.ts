/** A test's port is random, so it may hold the digits of a number that a reply must not show. */
export const withoutPorts = (text: string): string => text.replace(/:\d{5}\b/g, '');
