/** For unique file and session names. It is not fit for secrets. */
export const randomName = (): string => Math.random().toString(36).slice(2, 10);
