import type { Tool } from '../toolkit/define.ts';
import { batch } from './batch.ts';
import { status } from './status.ts';

/** In the order that MCP lists them. */
export const TOOLS: readonly Tool[] = [status, batch];
