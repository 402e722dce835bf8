// Runs in the page's own world during a copy or a paste, in place of the functions that reach the system clipboard.
// It is sent as text, so it can use nothing from outside itself. It tells the page script what the page does.

import type { Clip, ClipboardMessage } from '../../../shared/clipboard.ts';

/** `pasted` is what the page finds on the clipboard. `leaseMs` ends it if the page script cannot. */
export function standInForClipboard(eventType: string, pasted: Clip, leaseMs: number): void {
  const undos: (() => void)[] = [];
  const tell = (message: ClipboardMessage): void =>
    void dispatchEvent(new CustomEvent(eventType, { detail: JSON.stringify(message) }));
  const replace = (owner: object, name: string, value: unknown): void => {
    const before = Object.getOwnPropertyDescriptor(owner, name);
    Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    undos.push(() => (before ? Object.defineProperty(owner, name, before) : Reflect.deleteProperty(owner, name)));
  };
  const tellOfReading = (prototype: object, name: string): void => {
    const apply = (target: () => unknown, receiver: unknown, args: unknown[]): unknown => {
      tell({ type: 'read' });
      return Reflect.apply(target, receiver, args);
    };
    replace(prototype, name, new Proxy(Reflect.get(prototype, name), { apply }));
  };
  const end = (): void => {
    for (const undo of undos.splice(0)) undo();
  };
  const onMessage = (event: Event): unknown =>
    JSON.parse((event as CustomEvent<string>).detail).type === 'end' && end();
  addEventListener(eventType, onMessage);
  undos.push(() => removeEventListener(eventType, onMessage));
  AbortSignal.timeout(leaseMs).onabort = end;

  tellOfReading(DataTransfer.prototype, 'getData');
  tellOfReading(DataTransferItem.prototype, 'getAsString');
  const { execCommand } = document;
  replace(document, 'execCommand', (...args: Parameters<typeof execCommand>): boolean => {
    if (!/^(copy|cut)$/i.test(args[0])) return execCommand.apply(document, args);
    tell({ type: 'copy' });
    return true;
  });

  // A page that is not secure has none.
  const { clipboard } = navigator;
  if (!clipboard) return;
  const writeText = async (text: unknown): Promise<void> =>
    tell({ type: 'write', clip: { text: `${text}`, html: '' } });
  const write = async ([item]: ClipboardItem[]): Promise<void> => {
    const read = async (type: string): Promise<string> =>
      item?.types.includes(type) ? (await item.getType(type)).text() : '';
    tell({ type: 'write', clip: { text: await read('text/plain'), html: await read('text/html') } });
  };
  for (const owner of [clipboard, Object.getPrototypeOf(clipboard)]) {
    replace(owner, 'writeText', writeText);
    replace(owner, 'write', write);
  }
  replace(clipboard, 'readText', async () => {
    tell({ type: 'read' });
    return pasted.text;
  });
  replace(clipboard, 'read', async () => {
    tell({ type: 'read' });
    const forms = Object.entries({ 'text/plain': pasted.text, ...(pasted.html && { 'text/html': pasted.html }) });
    return [new ClipboardItem(Object.fromEntries(forms.map(([type, part]) => [type, new Blob([part], { type })])))];
  });
}
