import { EXTENSION_ORIGIN } from '../envelope.ts';

/** A store gives the extension another id, and a folder in which no server can write config.json. */
export const isFromStore = (extensionId: string): boolean => `chrome-extension://${extensionId}` !== EXTENSION_ORIGIN;
