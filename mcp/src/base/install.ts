// Where this copy of the product is. Everything is found from the built server file.
import { fileURLToPath } from 'node:url';

/** In MCP's `serverInfo`, in a client's configuration, and as a skill. */
export const SERVER_NAME = 'tmwd-browser';
export const SERVER_FILE: string = fileURLToPath(import.meta.url);
export const EXTENSION_FOLDER: string = fileURLToPath(new URL('../assets/tmwd_cdp_bridge', import.meta.url));
