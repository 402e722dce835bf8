// MCP with a handshake (up to 2025-11-25) and stateless MCP (2026-07-28). Each request says which it uses.

import { messageOf } from '../../../assets/src/shared/failure.ts';
import { SERVER_NAME } from '../base/install.ts';
import { VERSION } from '../base/settings.ts';
import { fieldsOf, isRecord, preview, type Values } from '../base/values.ts';
import type { Reply } from '../reply/reply.ts';
import { findTool, listingOf } from '../toolkit/catalog.ts';
import type { Tool } from '../toolkit/define.ts';
import { INSTRUCTIONS } from './instructions.ts';
import { INVALID_PARAMS, isId, type Request, RpcError, type RpcHandler, UNKNOWN_METHOD } from './json-rpc.ts';
import { resultOf } from './result.ts';
import { Roots } from './roots.ts';

const STATELESS_VERSIONS = ['2026-07-28'];
const HANDSHAKE_VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];
const VERSIONS = [...STATELESS_VERSIONS, ...HANDSHAKE_VERSIONS];
const UNSUPPORTED_VERSION = -32022;
const META = 'io.modelcontextprotocol/';

const SERVER_INFO = { name: SERVER_NAME, version: VERSION };
const INTRODUCTION = { capabilities: { tools: {} }, instructions: INSTRUCTIONS };
const CACHING = { ttlMs: 300_000, cacheScope: 'private' };

/** Some clients keep waiting only while progress arrives. */
const HEARTBEAT_MS = 10_000;

/**
 * Hosts add these to the schemas that their model sees, and then pass them on. Gemini CLI orders the calls of a turn
 * by the first. Cursor gives the second to a tool that has no arguments.
 */
const HOST_ARGUMENTS = ['wait_for_previous', 'random_string'];

export interface ToolCall {
  tool: Tool;
  args: unknown;
  clientName: string;
  /** The client's project folder, if it tells one. */
  firstRoot(): Promise<string | undefined>;
  signal: AbortSignal;
  progress(message: string): void;
}

export interface McpHost {
  listed: readonly Tool[];
  /** Called at `tools/list`, and not before: some clients start a process only to probe it. */
  prepare(): void;
  call(call: ToolCall): Promise<Reply>;
}

function nameOf(clientInfo: unknown): string | undefined {
  const { name } = fieldsOf(clientInfo);
  return typeof name === 'string' ? name : undefined;
}

function isStateless(meta: Values): boolean {
  const requested = meta[`${META}protocolVersion`];
  if (requested === undefined || HANDSHAKE_VERSIONS.includes(requested as string)) return false;
  if (!STATELESS_VERSIONS.includes(requested as string)) {
    const message = `Protocol version ${preview(requested)} is not supported.`;
    throw new RpcError(UNSUPPORTED_VERSION, message, { supported: VERSIONS, requested });
  }
  if (isRecord(meta[`${META}clientCapabilities`])) return true;
  throw new RpcError(INVALID_PARAMS, `_meta lacks ${META}clientCapabilities.`);
}

function withoutHostArguments(args: unknown): unknown {
  if (!isRecord(args)) return args;
  return Object.fromEntries(Object.entries(args).filter(([name]) => !HOST_ARGUMENTS.includes(name)));
}

async function callTool(host: McpHost, request: Request, clientName: string, roots: Roots): Promise<Values> {
  const { params, signal, notify } = request;
  if (typeof params.name !== 'string') throw new RpcError(INVALID_PARAMS, 'tools/call needs the name of a tool.');
  let tool: Tool;
  try {
    tool = findTool(host.listed, params.name);
  } catch (error) {
    throw new RpcError(INVALID_PARAMS, messageOf(error));
  }
  const { progressToken } = fieldsOf(params._meta);
  let sent = 0;
  let latest = 'still working';
  const progress = (message: string): void => {
    latest = message;
    if (isId(progressToken)) notify('notifications/progress', { progressToken, progress: ++sent, message });
  };
  const heartbeat = setInterval(() => progress(latest), HEARTBEAT_MS);
  const firstRoot = (): Promise<string | undefined> => roots.first(request);
  const args = withoutHostArguments(params.arguments);
  const reply = await host.call({ tool, args, clientName, firstRoot, signal, progress });
  clearInterval(heartbeat);
  return resultOf(reply);
}

export function mcpHandler(host: McpHost): RpcHandler {
  let clientName = '';
  const roots = new Roots();

  async function dispatch(request: Request, stateless: boolean): Promise<Values> {
    const { method, params } = request;
    switch (method) {
      case 'server/discover':
        return { supportedVersions: VERSIONS, ...INTRODUCTION, ...CACHING };
      case 'initialize': {
        clientName = nameOf(params.clientInfo) ?? '';
        roots.isOffered = isRecord(fieldsOf(params.capabilities).roots);
        const protocolVersion = HANDSHAKE_VERSIONS.find((known) => known === params.protocolVersion);
        return { protocolVersion: protocolVersion ?? HANDSHAKE_VERSIONS[0], serverInfo: SERVER_INFO, ...INTRODUCTION };
      }
      case 'ping':
        return {};
      case 'tools/list':
        setImmediate(host.prepare);
        return { tools: host.listed.map(listingOf), ...(stateless && CACHING) };
      case 'tools/call':
        return callTool(host, request, nameOf(fieldsOf(params._meta)[`${META}clientInfo`]) ?? clientName, roots);
      default:
        throw new RpcError(
          UNKNOWN_METHOD,
          `Unknown method ${preview(method)}. This server has tools/list and tools/call.`,
        );
    }
  }

  return {
    async request(request) {
      const stateless = isStateless(fieldsOf(request.params._meta)) || request.method === 'server/discover';
      const result = await dispatch(request, stateless);
      return stateless ? { resultType: 'complete', ...result, _meta: { [`${META}serverInfo`]: SERVER_INFO } } : result;
    },
    notification(method) {
      if (method === 'notifications/roots/list_changed') roots.forget();
    },
  };
}
