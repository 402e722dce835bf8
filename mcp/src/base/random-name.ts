/** Keeps files and sessions apart. It is no secret. */
export const randomName = (): string => Math.random().toString(36).slice(2, 10);
