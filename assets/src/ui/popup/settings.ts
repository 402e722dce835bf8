import { DEFAULT_PORT, isToken } from '../../envelope.ts';
import { h } from '../dom.ts';
import { change, type Model, type Stored } from './model.ts';
import { byId, choice, redraw } from './parts.ts';

const TOKEN_BYTES = 24;

function setupCommand(port: number, token: string | undefined): string {
  const word = token && (/^[\w.-]+$/.test(token) ? token : `'${token.replaceAll("'", "'\\''")}'`);
  return ['tmwd setup', port !== DEFAULT_PORT && `--port ${port}`, word && `--token=${word}`].filter(Boolean).join(' ');
}

function switches({ display, words }: Model): HTMLElement {
  const toggle = (key: 'badge' | 'cursor', label: string): HTMLElement => {
    const onchange = (): unknown => change('display', () => ({ [key]: input.checked }));
    const input = h('input', { id: key, type: 'checkbox', role: 'switch', checked: display[key], onchange });
    return h('label', { className: 'row' }, h('span', {}, label), input);
  };
  const language = choice(
    { id: 'language' },
    { auto: words.automatic, en: 'English', zh: '中文' },
    display.language ?? 'auto',
    (chosen) => change('display', () => ({ language: chosen === 'auto' ? undefined : chosen })),
  );
  return h(
    'div',
    { className: 'card' },
    toggle('badge', words.showBadge),
    toggle('cursor', words.showCursor),
    h('label', { className: 'row' }, h('span', {}, words.language), language),
  );
}

function connectionForm({ settings, words }: Model): HTMLElement {
  const plain = { spellcheck: false, autocomplete: 'off' } as const;
  const port = h('input', { ...plain, id: 'port', inputMode: 'numeric', value: String(settings.port ?? '') });
  const name = h('input', { ...plain, id: 'name', maxLength: 40, value: settings.name ?? '' });
  const token = h('input', {
    ...plain,
    id: 'token',
    type: 'password',
    placeholder: words.tokenHint,
    value: settings.token ?? '',
  });
  const said = h('p', { id: 'said', className: 'said', role: 'status' });
  const say = (text: string, faulty?: HTMLElement): undefined => {
    Object.assign(said, { textContent: text, className: faulty ? 'said error' : 'said' });
    faulty?.focus();
  };

  async function save(success: string): Promise<Stored['settings'] | undefined> {
    const [portText, nameText, tokenText] = [port, name, token].map(({ value }) => value.trim() || undefined);
    if (portText && !(/^[1-9]\d*$/.test(portText) && Number(portText) <= 65535)) return say(words.badPort, port);
    if (tokenText && !isToken(tokenText)) return say(words.badToken, token);
    const values = { port: portText ? Number(portText) : undefined, name: nameText, token: tokenText };
    await change('settings', () => values);
    say(success);
    return values;
  }

  function generate(): void {
    token.value = Array.from(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)), (byte) =>
      byte.toString(16).padStart(2, '0'),
    ).join('');
    void save(words.generated);
  }

  async function copy(): Promise<void> {
    const values = await save('');
    if (!values) return;
    await navigator.clipboard.writeText(setupCommand(values.port ?? Number(port.placeholder), values.token)).then(
      () => say(words.copied),
      () => say(words.notCopied, byId('copy')),
    );
  }

  const field = (label: string, input: HTMLElement): HTMLElement =>
    h('label', { className: 'field' }, h('small', {}, label), input);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void save(words.saved);
  };
  return h(
    'form',
    { className: 'card padded', onsubmit },
    h('div', { className: 'line' }, field(words.port, port), field(words.browserName, name)),
    h(
      'div',
      { className: 'line' },
      field(words.token, token),
      h('button', { id: 'generate', type: 'button', onclick: generate }, words.generate),
    ),
    h(
      'div',
      { className: 'buttons' },
      h('button', { id: 'copy', type: 'button', onclick: copy }, words.copySetup),
      h('button', { id: 'save', className: 'primary' }, words.save),
    ),
    said,
  );
}

export function drawSettings(model: Model): void {
  const { connection, language } = model;
  redraw(byId('settings'), language, () => [connectionForm(model), switches(model)]);
  byId('port').setAttribute('placeholder', String(connection.port ?? DEFAULT_PORT));
  byId('name').setAttribute('placeholder', connection.name ?? '');
}
