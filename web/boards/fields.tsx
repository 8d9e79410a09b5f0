// What a player types for their account.

import type { ComponentChildren } from 'preact';
import { Row } from '../menu/controls';
import { accountWords as words } from './words';

/** As on Firelight's own boards. With it, a gamepad can join without typing. */
export const UNSIGNED = '???';

const MOST_INITIALS = 3;
const CODE_LETTERS = 20;

const lettersIn = (typed: string) => typed.toUpperCase().replace(/[^A-Z0-9]/g, '');

/** In its four groups, whatever it was pasted with. Nothing if it has the wrong length. */
export function codeIn(typed: string): string | undefined {
  const letters = lettersIn(typed.normalize('NFKC'));
  return letters.length === CODE_LETTERS ? letters.replace(/.{5}(?!$)/g, '$&-') : undefined;
}

interface Props {
  value: string;
  onChange: (value: string) => void;
  onEnter: () => void;
  /** The button beside it. */
  children: ComponentChildren;
}

function Field({
  id,
  label,
  hint,
  ...props
}: Props & {
  id: string;
  label: string;
  hint?: string;
  placeholder?: string;
  clean?: (typed: string) => string;
}) {
  return (
    <Row id={id} label={label} hint={hint}>
      <div class="menu-buttons">
        <input
          id={id}
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-labelledby={`${id}-label`}
          aria-describedby={hint && `${id}-hint`}
          placeholder={props.placeholder}
          value={props.value}
          onInput={({ currentTarget: box }) =>
            props.onChange((box.value = props.clean?.(box.value) ?? box.value))
          }
          onKeyDown={({ key }) => key === 'Enter' && props.onEnter()}
        />
        {props.children}
      </div>
    </Row>
  );
}

export const InitialsField = (props: Props) => (
  <Field
    id="account-initials"
    label={words.initials}
    hint={words.initialsHint}
    placeholder={UNSIGNED}
    clean={(typed) => lettersIn(typed).slice(0, MOST_INITIALS)}
    {...props}
  />
);

export const CodeField = (props: Props) => <Field id="account-code" label={words.code} {...props} />;
