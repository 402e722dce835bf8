import { DEFAULT_PORT, isToken } from '../../envelope.ts';
import { h } from '../dom.ts';
import { button, byId, dropdown, redraw, textInput } from '../widgets.ts';
import { isStoreCopy, newToken, pairCommand, setupCommand } from './commands.ts';
import { type Model, type Stored, updateStored } from './model.ts';

function switches({ display, strings }: Model): HTMLElement {
  const toggle = (key: 'badge' | 'cursor' | 'notifications', label: string): HTMLElement => {
    const onchange = (): unknown => updateStored('display', () => ({ [key]: input.checked }));
    const input = h('input', { id: key, type: 'checkbox', role: 'switch', checked: display[key], onchange });
    return h('label', 'row', h('span', {}, label), input);
  };
  const language = dropdown(
    { id: 'language' },
    { auto: strings.automatic, en: 'English', zh: '中文' },
    display.language ?? 'auto',
    (chosen) => updateStored('display', () => ({ language: chosen === 'auto' ? undefined : chosen })),
  );
  const languageRow = h('label', 'row', h('span', {}, strings.language), language);
  return h(
    'div',
    'card',
    toggle('badge', strings.showBadge),
    toggle('cursor', strings.showCursor),
    toggle('notifications', strings.showNotifications),
    languageRow,
  );
}

function connectionForm({ settings, connection: { command }, strings }: Model): HTMLElement {
  const port = textInput({ id: 'port', inputMode: 'numeric', value: String(settings.port ?? '') });
  const name = textInput({ id: 'name', maxLength: 40, value: settings.name ?? '' });
  const token = textInput({
    id: 'token',
    type: 'password',
    placeholder: isStoreCopy() ? '' : strings.tokenHint,
    value: settings.token ?? '',
  });
  const feedback = h('p', { id: 'feedback', className: 'feedback', role: 'status' });
  const showFeedback = (text: string, faulty?: HTMLElement): undefined => {
    Object.assign(feedback, { textContent: text, className: faulty ? 'feedback error' : 'feedback' });
    faulty?.focus();
  };

  async function save(success: string): Promise<Stored['settings'] | undefined> {
    const [portText, nameText, tokenText] = [port, name, token].map(({ value }) => value.trim() || undefined);
    if (portText && !(/^[1-9]\d*$/.test(portText) && Number(portText) <= 65535))
      return showFeedback(strings.badPort, port);
    if (tokenText && !isToken(tokenText)) return showFeedback(strings.badToken, token);
    const values = { port: portText ? Number(portText) : undefined, name: nameText, token: tokenText };
    await updateStored('settings', () => values);
    showFeedback(success);
    return values;
  }

  function generate(): void {
    token.value = newToken();
    void save(strings.generated);
  }

  async function copy(): Promise<void> {
    if (isStoreCopy() && !token.value.trim()) token.value = newToken();
    const values = await save('');
    if (!values) return;
    const line = isStoreCopy()
      ? pairCommand(token.value.trim())
      : setupCommand({ command, port: values.port ?? Number(port.placeholder) }, values.token);
    await navigator.clipboard.writeText(line).then(
      () => showFeedback(command || isStoreCopy() ? strings.copied : strings.copiedForClone),
      () => showFeedback(strings.notCopied, byId('copy')),
    );
  }

  const field = (label: string, input: HTMLElement): HTMLElement => h('label', 'field', h('small', {}, label), input);
  const submit = h('button', { id: 'save', className: 'primary' }, strings.save);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void save(strings.saved);
  };
  return h(
    'form',
    { className: 'card padded', onsubmit },
    h('div', 'line', field(strings.port, port), field(strings.browserName, name)),
    h('div', 'line', field(strings.token, token), button('generate', strings.generate, generate)),
    h('div', 'buttons', button('copy', strings.copySetup, copy), submit),
    feedback,
  );
}

let storedToken = '';

export function drawSettings(model: Model): void {
  const { connection, language } = model;
  redraw(byId('settings'), [language, connection.command], () => [connectionForm(model), switches(model)]);
  // The notice's Copy button can make a token while this form is open, and Save must not drop it.
  const [field, { token = '' }] = [byId('token') as HTMLInputElement, model.settings];
  if (token !== storedToken) field.value = token;
  storedToken = token;
  byId('port').setAttribute('placeholder', String(connection.port ?? DEFAULT_PORT));
  byId('name').setAttribute('placeholder', connection.name ?? '');
}
