// The hub's route for CDP clients. A connection is one long call to the extension, which does all the answering.
import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { MAX_BODY_DEPTH, parseBounded } from '../../../../assets/src/envelope.ts';
import {
  type Call,
  type CallEvent,
  type Caller,
  type CallResult,
  type CdpCommand,
  type CdpMessage,
  type Download,
  PROTOCOL_VERSION,
} from '../../../../assets/src/protocol.ts';
import { messageOf } from '../../../../assets/src/shared/failure.ts';
import { type Settings, VERSION } from '../../base/settings.ts';
import { fieldsOf, isRecord } from '../../base/values.ts';
import { denialReasonFor } from '../../files/denial-reason.ts';
import { createFiles, type Files } from '../../files/files.ts';
import type { WebSocketConnection } from '../../websocket/connection.ts';
import { CloseCode } from '../../websocket/frames.ts';
import { acceptUpgrade, refuseUpgrade } from '../../websocket/upgrade.ts';
import type { Channel } from '../channel.ts';
import type { SocketRoute } from '../listener.ts';
import { checkUploads, copyDownload } from './local-files.ts';
import { readTicket } from './ticket.ts';

const MAX_COMMAND_BYTES = 128 * 2 ** 20;
/** The longest that a timer can hold: 24 days. */
const CONNECTION_MS = 2 ** 31 - 1;
const DELIVERY_MS = 10_000;
const INVALID_REQUEST = -32600;
const SERVER_ERROR = -32000;

function isCommand(message: unknown): message is CdpCommand {
  if (!isRecord(message)) return false;
  const { id, method, params = {}, sessionId = '' } = message;
  return Number.isInteger(id) && typeof method === 'string' && isRecord(params) && typeof sessionId === 'string';
}

class ClientConnection {
  private readonly client = randomUUID();
  private readonly files: Files;
  private readonly pending = new Map<number, (outcome: CallResult) => void>();
  private lastId = 0;
  private socket?: WebSocketConnection;
  private ended = false;
  /** A file takes time to check, and commands must keep their order. */
  private inbound: Promise<void> = Promise.resolve();

  constructor(
    private readonly request: IncomingMessage,
    private readonly head: Buffer,
    private readonly hub: Channel,
    private readonly settings: Settings,
    private readonly caller: Caller,
    workFolder: string,
  ) {
    this.files = createFiles(settings, workFolder);
  }

  start(): void {
    const { hub } = this;
    hub.onMessage = (header, body) => {
      if (header.type === 'launch') this.end('The managed browser is not running; `tmwd cdp-url` starts it.');
      if (header.type !== 'event' && header.type !== 'result') return;
      try {
        const content = JSON.parse(body.toString());
        if (header.type === 'event') return this.onEvent(content);
        this.pending.get(header.id)?.(content);
        this.pending.delete(header.id);
      } catch (error) {
        this.end(`A message from the browser could not be passed on: ${messageOf(error)}`);
      }
    };
    hub.onClose = () => this.end('The process that held the port has ended; connect again.');
    this.request.socket.on('close', () => hub.close());
    const { backend } = this.settings;
    hub.send({ type: 'join', pid: process.pid, version: VERSION, kind: 'cli', backend, sessions: [] });
    this.call({ command: 'relay', params: { client: this.client }, timeoutMs: CONNECTION_MS }, (outcome) =>
      this.end(outcome.ok ? undefined : outcome.error),
    );
  }

  private call(call: Omit<Call, 'caller'>, onOutcome: (outcome: CallResult) => void): void {
    const { caller } = this;
    const { backend, profile } = this.settings;
    const routing = { session: caller.session, backend, profile };
    const id = ++this.lastId;
    this.pending.set(id, onOutcome);
    this.hub.send(
      { type: 'call', id, protocol: PROTOCOL_VERSION, timeoutMs: call.timeoutMs, ...routing },
      Buffer.from(JSON.stringify({ ...call, caller })),
    );
  }

  private end(problem?: string): void {
    if (this.ended) return;
    this.ended = true;
    if (this.socket) this.socket.close(problem ? CloseCode.goingAway : CloseCode.normal, problem);
    else refuseUpgrade(this.request.socket, '503 Service Unavailable', problem ?? 'The browser ended the connection.');
    this.hub.close();
  }

  private onEvent(event: CallEvent): void {
    if (event.type === 'cdpOpen') this.accept();
    else if (event.type === 'checkFile') void this.answerFileCheck(event);
    else if (event.type === 'cdp' && event.download) void this.deliverDownload(event.message, event.download);
    else if (event.type === 'cdp') this.sendToClient(event.message);
  }

  private deliverDownload(message: CdpMessage, { from, to }: Download): Promise<void> {
    return copyDownload(from, to, this.files).then(
      () => this.sendToClient(message),
      () => this.sendToClient({ ...message, params: { ...message.params, state: 'canceled' } }),
    );
  }

  private async answerFileCheck({ question, ...asked }: Extract<CallEvent, { type: 'checkFile' }>): Promise<void> {
    const objection = await denialReasonFor(asked, this.files);
    this.call({ command: 'fileVerdict', params: { question, objection }, timeoutMs: DELIVERY_MS }, () => {});
  }

  /** The upgrade waits for the extension to agree, so that a refusal can be an HTTP error with its reason. */
  private accept(): void {
    this.socket = acceptUpgrade(this.request, this.head, MAX_COMMAND_BYTES);
    if (!this.socket) return;
    this.socket.onClose = () => this.end();
    this.socket.onMessage = (data) => {
      this.inbound = this.inbound.then(() => this.forward(data));
    };
  }

  private sendToClient(message: object): void {
    this.socket?.send(Buffer.from(JSON.stringify(message)));
  }

  private async forward(data: Buffer): Promise<void> {
    let command: unknown;
    const fail = (message: string, code = SERVER_ERROR): void => {
      const { id, sessionId } = fieldsOf(command);
      this.sendToClient({ id, sessionId, error: { code, message } });
    };
    try {
      command = parseBounded(data.toString(), MAX_BODY_DEPTH);
      if (!isCommand(command))
        return fail('A command is {"id": integer, "method": text, "params"?: object}.', INVALID_REQUEST);
      await checkUploads(command, this.files);
      const params = { client: this.client, command };
      this.call({ command: 'relaySend', params, timeoutMs: DELIVERY_MS }, (outcome) => {
        if (!outcome.ok) fail(outcome.error);
      });
    } catch (error) {
      fail(messageOf(error));
    }
  }
}

/** `joinHub` gives a channel to the hub, like that of a process, which lasts as long as the socket. */
export function cdpRoute(token: string, joinHub: (socket: Socket) => Channel): SocketRoute {
  return (request, head, markAuthenticated) => {
    // The listener allows the extension's Origin, but this route takes no request from a browser.
    const ticket = request.headers.origin === undefined ? readTicket(request.url ?? '', token) : undefined;
    if (!ticket) return refuseUpgrade(request.socket, '403 Forbidden', 'Use the address that `tmwd cdp-url` prints.');
    markAuthenticated();
    new ClientConnection(
      request,
      head,
      joinHub(request.socket),
      ticket.settings,
      ticket.caller,
      ticket.workFolder,
    ).start();
  };
}
