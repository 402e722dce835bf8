// The tools that make and open the bundle and the store's zip.
import { join } from 'node:path';
import { imported, installed } from './packages.ts';

const MCPB = ['@anthropic-ai/mcpb', '2.1.2'] as const;

/** The script of the official `mcpb` command. */
export const mcpbCommand = (): string => join(installed(...MCPB), 'dist', 'cli', 'cli.js');
export const mcpb = () => imported(...MCPB);
export const fflate = () => imported('fflate', '0.8.4');
