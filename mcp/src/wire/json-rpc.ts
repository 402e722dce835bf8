// The server side of JSON-RPC 2.0, with MCP's way of cancelling a request.
import { messageOf } from '../../../assets/src/shared/failure.ts';
import { fieldsOf, isRecord, type Values } from '../base/values.ts';
import type { Line } from './line-reader.ts';

const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
export const UNKNOWN_METHOD = -32601;
export const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;

const MAX_OPEN_REQUESTS = 1000;
const CLIENT_ANSWER_MS = 3000;

export class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly data?: unknown,
  ) {
    super(message);
  }
}

export interface Request {
  method: string;
  params: Values;
  signal: AbortSignal;
  /** Sends a notification, unless the request was answered or cancelled. */
  notify(method: string, params: Values): void;
  /** Sends a request to the client. Gives its result, or undefined after an error or no answer. */
  askClient(method: string): Promise<unknown>;
}

export interface RpcHandler {
  request(request: Request): Promise<Values>;
  notification(method: string): void;
}

type Id = string | number;

export const isId = (value: unknown): value is Id => typeof value === 'string' || Number.isInteger(value);

/** An id that could not be read is left out: clients reject `id: null`. */
function errorResponse(id: unknown, { code, message, data }: RpcError): Values {
  return { jsonrpc: '2.0', ...(isId(id) && { id }), error: { code, message, data } };
}

export class RpcServer {
  private readonly open = new Map<Id, AbortController>();
  private readonly working = new Set<Promise<void>>();
  /** Our own requests that await the client's answer, by id. */
  private readonly asked = new Map<unknown, (result?: unknown) => void>();
  private lastAskedId = 0;

  constructor(
    private readonly handler: RpcHandler,
    private readonly send: (message: unknown) => void,
  ) {}

  receive(line: Line): void {
    const work = this.respondTo(line).then((response) => {
      if (response) this.send(response);
      this.working.delete(work);
    });
    this.working.add(work);
  }

  /** Resolves when every request received so far has ended. */
  async idle(): Promise<void> {
    await Promise.all(this.working);
  }

  cancelAll(): void {
    for (const controller of this.open.values()) controller.abort();
  }

  private askClient(method: string): Promise<unknown> {
    const id = ++this.lastAskedId;
    return new Promise((resolve) => {
      this.asked.set(id, resolve);
      setTimeout(resolve, CLIENT_ANSWER_MS).unref();
      this.send({ jsonrpc: '2.0', id, method });
    }).finally(() => this.asked.delete(id));
  }

  private async respondTo(line: Line): Promise<unknown> {
    if ('problem' in line) {
      const error = new RpcError(PARSE_ERROR, line.problem);
      const { ids, isBatch } = line;
      return isBatch && ids.length > 0 ? ids.map((id) => errorResponse(id, error)) : errorResponse(ids[0], error);
    }
    if (!Array.isArray(line.value)) return this.answer(line.value);
    if (line.value.length === 0 || line.value.length > MAX_OPEN_REQUESTS) {
      return errorResponse(
        undefined,
        new RpcError(INVALID_REQUEST, `A batch holds 1 to ${MAX_OPEN_REQUESTS} messages.`),
      );
    }
    const responses = (await Promise.all(line.value.map((message) => this.answer(message)))).filter(Boolean);
    return responses.length > 0 ? responses : undefined;
  }

  private async answer(message: unknown): Promise<Values | undefined> {
    const fields = fieldsOf(message);
    const { jsonrpc, id, method } = fields;
    const params = fields.params ?? {};
    const invalid = (why: string): Values => errorResponse(id, new RpcError(INVALID_REQUEST, why));
    if (method === undefined && ('result' in fields || 'error' in fields)) {
      this.asked.get(id)?.(fields.result);
      return undefined;
    }
    if (jsonrpc !== '2.0' || typeof method !== 'string')
      return invalid('A request needs "jsonrpc": "2.0" and a method.');
    if (id === undefined) {
      if (method === 'notifications/cancelled' && isRecord(params)) this.open.get(params.requestId as Id)?.abort();
      else this.handler.notification(method);
      return undefined;
    }
    if (!isId(id)) return invalid('An id is a string or an integer.');
    if (this.open.has(id)) return invalid('A request with this id is still running.');
    if (this.open.size >= MAX_OPEN_REQUESTS)
      return invalid(`${MAX_OPEN_REQUESTS} requests are running. Wait for some.`);
    if (!isRecord(params)) return errorResponse(id, new RpcError(INVALID_PARAMS, 'params must be an object.'));
    return this.run(id, method, params);
  }

  private async run(id: Id, method: string, params: Values): Promise<Values | undefined> {
    const controller = new AbortController();
    const { signal } = controller;
    this.open.set(id, controller);
    const notify = (name: string, content: Values): void => {
      if (this.open.get(id) === controller && !signal.aborted)
        this.send({ jsonrpc: '2.0', method: name, params: content });
    };
    const askClient = (name: string): Promise<unknown> => this.askClient(name);
    const response = await this.handler.request({ method, params, signal, notify, askClient }).then(
      (result) => ({ jsonrpc: '2.0', id, result }),
      (error) => errorResponse(id, error instanceof RpcError ? error : new RpcError(INTERNAL_ERROR, messageOf(error))),
    );
    this.open.delete(id);
    return signal.aborted ? undefined : response;
  }
}
