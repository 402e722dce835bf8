// Reads a field back after a write.
import { lineage, nextFrame, painted, referencedBy } from '../dom.ts';
import { lastElementOf, shownText } from '../read/elements.ts';
import { declaredRole, isEditingHost } from '../read/roles.ts';
import { isSecretField, maskedValue } from '../read/secrets.ts';
import { checkedState, fieldValue } from '../read/states.ts';
import { isRendered } from '../read/visibility.ts';

const MAX_WIDGET_HEIGHT = 160;

export interface Reading {
  value: string;
  /** The value as it may be shown. */
  shown: string;
  secret: boolean;
  /** Absent in the mixed state. */
  checked?: boolean;
  /** The text of the widget around a custom select, where its choice is drawn. */
  around: string;
  maxLength: number;
}

function textAround(field: Element): string {
  const lists = referencedBy(field, 'aria-controls').filter(isRendered);
  const widget = [...lineage(field)]
    .slice(0, 6)
    .findLast(
      (box) =>
        box !== document.body &&
        box !== document.documentElement &&
        box.getBoundingClientRect().height < MAX_WIDGET_HEIGHT &&
        !lists.some((list) => box.contains(list)),
    );
  return widget ? shownText(widget) : '';
}

export function read(field: Element): Reading {
  const native = field.matches('input,select,textarea') || isEditingHost(field);
  const value = fieldValue(field, native ? '' : shownText(field));
  const state = checkedState(field) ?? field.getAttribute('aria-pressed') === 'true';
  const drawsElsewhere = field instanceof HTMLInputElement && (declaredRole(field) === 'combobox' || field.readOnly);
  return {
    value,
    shown: maskedValue(field, value),
    secret: isSecretField(field),
    checked: state === 'mixed' ? undefined : state,
    around: drawsElsewhere || !native ? textAround(field) : '',
    maxLength: (field as HTMLInputElement).maxLength ?? -1,
  };
}

/** After the next render, in which a framework may put its own value back. */
export async function readBack(id: number): Promise<Reading | null> {
  await painted();
  const field = lastElementOf(id);
  return field ? read(field) : null;
}

/** With `before`, it gives the slider a frame to move. */
export async function sliderValue(id: number, before?: number): Promise<number> {
  const now = (): number => Number(lastElementOf(id)?.getAttribute('aria-valuenow'));
  if (now() === before) await nextFrame();
  return now();
}
