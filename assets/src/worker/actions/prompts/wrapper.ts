// Runs in the page's own world during an action, for the prompts that Chrome sends no event for. It is sent as text,
// so it can use nothing from outside itself. It leaves open a prompt that the page can go on beside, and declines one
// that would block the tab, as the user's Cancel would.

import type { PromptMessage, WrappedPrompt } from '../../../shared/prompts.ts';

export interface WrapperOptions {
  binding: string;
  /** The name of the symbol under which a window holds its `Wrapper`. */
  key: string;
  /** The source of a pattern. */
  browserSchemes: string;
  leaseMs: number;
  /** A request that Chrome answers within this long has shown no prompt. */
  answerMs: number;
  /** An agent has set up a virtual authenticator, which shows no prompt. */
  allowsPasskeys: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: the page chooses the arguments, and many of these APIs have no types.
type Loose = any;
/** `native` calls the browser's own function, with other arguments if any are given. */
type Handler = (native: (args?: Loose[]) => Loose, args: Loose[]) => unknown;

interface Wrapper {
  handlers: Record<string, Handler>;
  renew(): void;
  remove(): void;
}

export function wrapPrompts(options: WrapperOptions): void {
  const key = Symbol.for(options.key);
  const tell: ((message: PromptMessage) => void) | undefined = (window as Loose)[options.binding];
  delete (window as Loose)[options.binding];
  if (typeof tell !== 'function') return;
  const browserSchemes = new RegExp(options.browserSchemes, 'i');

  const install = (view: Loose): Wrapper => {
    view[key]?.remove();
    const undos: (() => void)[] = [];
    const popups: Wrapper[] = [];
    let lease: AbortSignal;
    let renewedAt = 0;
    const { navigator, document } = view;
    const isAllowed = (feature: string): boolean => document.featurePolicy?.allowsFeature(feature) !== false;
    // Unlike `setTimeout`, this takes none of the page's timer ids, which an action counts.
    const after = (ms: number): Promise<unknown> =>
      new Promise((resolve) => {
        AbortSignal.timeout(ms).onabort = resolve;
      });

    const watch = (wanted: [WrappedPrompt, string, Promise<unknown>?][], answered: Promise<unknown>): void => {
      const isAnswered = (): boolean => false;
      const isPending = Promise.race([answered.then(isAnswered, isAnswered), after(options.answerMs).then(() => true)]);
      tell('asked');
      const checks = wanted.map(async ([kind, name, isPossible = true]) => {
        const { state } = await navigator.permissions.query({ name });
        if (state === 'prompt' && (await isPossible) && (await isPending)) tell(`open ${kind}`);
      });
      void Promise.allSettled(checks).then(() => tell('judged'));
    };
    const asksFor =
      (wanted: (first: Loose) => Parameters<typeof watch>[0]): Handler =>
      (native, [first]) => {
        const answered = native();
        watch(wanted(first), answered);
        // A promise of its own, so that a rejection which the page ignores is still an unhandled one.
        return answered.then();
      };
    const asksForLocation: Handler = (native, [found, failed, ...rest]) => {
      if (typeof found !== 'function' || (failed != null && typeof failed !== 'function')) return native();
      let answer = (): void => {};
      const relay = (callback?: Loose) => (value: unknown) => {
        answer();
        callback?.(value);
      };
      const watchId = native([relay(found), relay(failed), ...rest]);
      const answered = new Promise<void>((resolve) => {
        answer = resolve;
      });
      watch([['location', 'geolocation']], answered);
      return watchId;
    };
    const has = async (device: string): Promise<boolean> =>
      (await navigator.mediaDevices.enumerateDevices()).some(({ kind }: MediaDeviceInfo) => kind === device);
    const asksForNotifications = asksFor(() => [['notifications', 'notifications']]);
    const asksForClipboard = asksFor(() => [['clipboard', 'clipboard-read']]);

    const decline = (kind: WrappedPrompt, error: string): Promise<never> => {
      tell(`declined ${kind}`);
      return view.Promise.reject(new view.DOMException('The request was cancelled.', error));
    };
    const declinesPasskey: Handler = (native, [request]) =>
      // A conditional request only adds suggestions to a field.
      request?.publicKey && request.mediation !== 'conditional' && !options.allowsPasskeys
        ? decline('passkey', 'NotAllowedError')
        : native();
    const declinesDevice =
      (feature: string): Handler =>
      (native) => {
        if (!isAllowed(feature) || !navigator.userActivation.isActive) return native();
        const declined = decline('device', 'NotFoundError');
        return feature === 'hid' ? declined.catch(() => []) : declined;
      };
    /** Declines the address if it is an app's. */
    const declinesApp = (address: unknown): boolean => {
      const scheme = /^[a-z][a-z\d+.-]*:/i.exec(String(address).trim())?.[0];
      const isApp = !!scheme && !browserSchemes.test(scheme);
      if (isApp) tell('declined app');
      return isApp;
    };
    /** No timer runs while a dialog is open, and the user may be the one who answers it. */
    const mayOutlastLease: Handler = (native) => {
      const answer = native();
      if (Date.now() - renewedAt > options.leaseMs) wrapper.remove();
      return answer;
    };

    const handlers: Record<string, Handler> = {
      'Geolocation.prototype.getCurrentPosition': asksForLocation,
      'Geolocation.prototype.watchPosition': asksForLocation,
      'Notification.requestPermission': asksForNotifications,
      'PushManager.prototype.subscribe': asksForNotifications,
      'Clipboard.prototype.read': asksForClipboard,
      'Clipboard.prototype.readText': asksForClipboard,
      'Navigator.prototype.requestMIDIAccess': asksFor(() => [['midi', 'midi']]),
      'MediaDevices.prototype.getUserMedia': asksFor((wanted) => {
        const all: Parameters<typeof watch>[0] = [];
        if (wanted?.video) all.push(['camera', 'camera', has('videoinput')]);
        if (wanted?.audio) all.push(['microphone', 'microphone', has('audioinput')]);
        return all;
      }),
      'MediaDevices.prototype.getDisplayMedia': (native) =>
        isAllowed('display-capture') ? decline('screen', 'NotAllowedError') : native(),
      'USB.prototype.requestDevice': declinesDevice('usb'),
      'HID.prototype.requestDevice': declinesDevice('hid'),
      'Serial.prototype.requestPort': declinesDevice('serial'),
      'Bluetooth.prototype.requestDevice': declinesDevice('bluetooth'),
      'CredentialsContainer.prototype.get': declinesPasskey,
      'CredentialsContainer.prototype.create': declinesPasskey,
      'HTMLIFrameElement.prototype.src': (native, [address]) => (declinesApp(address) ? undefined : native()),
      print: () => void tell('declined print'),
      open: (native, [address]) => {
        if (declinesApp(address)) return null;
        const popup = native();
        // A page often writes a receipt into a blank window, and prints that.
        try {
          if (popup && !popup[key]) popups.push(install(popup));
        } catch {
          // It belongs to another origin.
        }
        return popup;
      },
      // A popup that was kept in the background would come to the front.
      focus: (native) => (view === window ? native() : undefined),
      alert: mayOutlastLease,
      confirm: mayOutlastLease,
      prompt: mayOutlastLease,
    };

    const wrapper: Wrapper = {
      handlers,
      renew() {
        renewedAt = Date.now();
        if (lease) lease.onabort = null;
        lease = AbortSignal.timeout(options.leaseMs);
        lease.onabort = wrapper.remove;
        for (const popup of popups) popup.renew();
      },
      remove() {
        lease.onabort = null;
        for (const undo of [...undos.splice(0), ...popups.splice(0).map(({ remove }) => remove)]) {
          try {
            undo();
          } catch {
            // A popup has gone to another origin.
          }
        }
      },
    };
    wrapper.renew();
    Reflect.defineProperty(view, key, { value: wrapper, configurable: true });
    undos.push(() => view[key] === wrapper && delete view[key]);

    for (const path of Object.keys(handlers)) {
      const names = path.split('.');
      const name = names.pop() as string;
      const owner = names.reduce((object, next) => object?.[next], view);
      const before = owner && Object.getOwnPropertyDescriptor(owner, name);
      const part = before?.set ? 'set' : 'value';
      const original = before?.[part];
      // A function that the page has put in its place is the page's business.
      if (!before?.configurable || !/^function [\w ]+\(\) \{ \[native code\] \}$/.test(String(original))) continue;
      const proxy = new Proxy(original, {
        apply(target, receiver, args) {
          const native = (given = args): unknown => Reflect.apply(target, receiver, given);
          // A page may keep this function. It then serves whichever action is running, and otherwise does nothing.
          const handler = view[key]?.handlers[path];
          return handler ? handler(native, args) : native();
        },
      });
      Object.defineProperty(owner, name, { [part]: proxy });
      undos.push(() => {
        if (Object.getOwnPropertyDescriptor(owner, name)?.[part] === proxy)
          Reflect.defineProperty(owner, name, { [part]: original });
      });
    }

    const listen = (target: EventTarget, type: string, listener: (event: Loose) => unknown): void => {
      // A page may have a variable of its own that is named `navigation`.
      if (!(target instanceof view.EventTarget)) return;
      target.addEventListener(type, listener);
      undos.push(() => target.removeEventListener(type, listener));
    };
    const stopApp = (event: Event, address: unknown): unknown =>
      event.cancelable && !event.defaultPrevented && declinesApp(address) && event.preventDefault();
    listen(view.navigation, 'navigate', (event) => stopApp(event, event.destination.url));
    // A link into another window or frame causes no `navigate` here.
    listen(view, 'click', (event) => {
      const link = event.composedPath().find((node: Loose) => node.matches?.(':any-link'));
      if (link && !link.isContentEditable) stopApp(event, link.href);
    });
    listen(view, 'pagehide', () => wrapper.remove());
    return wrapper;
  };
  install(window);
}
