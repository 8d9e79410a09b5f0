// Letters to choose from, so that a gamepad can fill in a text field.

import { render } from 'preact';
import { spellerWords as words } from '../words';

const SIGNS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. _');

type Field = HTMLInputElement | HTMLTextAreaElement;

export const isTextField = (element: unknown): element is Field =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === 'text');

/** The field hears of each letter as if it were typed, and the speller shows what it made of it. */
export function spell(field: Field): void {
  const dialog = Object.assign(document.createElement('dialog'), { id: 'speller' });
  const name = field.ariaLabel ?? words.title;
  dialog.ariaLabel = name;
  let suggested = true; // the first letter replaces what was there, as typing does

  const write = (text: string) => {
    suggested = false;
    field.value = field.maxLength > 0 ? text.slice(0, field.maxLength) : text;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    show();
  };
  const close = () => {
    render(null, dialog);
    dialog.close();
    dialog.remove();
  };
  const show = () => {
    render(
      <>
        <p>
          {name} <output>{field.value}</output>
        </p>
        {SIGNS.map((sign) => (
          <button
            key={sign}
            type="button"
            aria-label={sign === ' ' ? words.space : undefined}
            onClick={() => write((suggested ? '' : field.value) + sign.toLowerCase())}
          >
            {sign}
          </button>
        ))}
        <button id="speller-delete" type="button" onClick={() => write(field.value.slice(0, -1))}>
          <kbd aria-hidden="true">X</kbd> {words.delete}
        </button>
        <button id="speller-done" type="button" onClick={close}>
          <kbd aria-hidden="true">B</kbd> {words.done}
        </button>
      </>,
      dialog,
    );
  };

  dialog.addEventListener('close', close);
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  document.body.append(dialog);
  show();
  dialog.showModal();
}
