// What the sheet's pages are made of. Each control is one stop for the arrow keys and for a gamepad.

import type { ComponentChildren } from 'preact';
import type { Range } from '../access/fields';
import { menuWords } from './words';

const SIDEWAYS: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A key handler that takes Left and Right, which would otherwise move the focus. */
export function onSideways(step: (by: 1 | -1) => void) {
  return (event: KeyboardEvent) => {
    const by = SIDEWAYS[event.key];
    if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(by);
  };
}

interface Named {
  id: string;
  label: string;
  /** Small print under the label. */
  hint?: string;
}

const namedBy = ({ id, hint }: Named) => ({
  'aria-labelledby': `${id}-label`,
  'aria-describedby': hint === undefined ? undefined : `${id}-hint`,
});

/** A label and its hint, beside a control that has this id. */
export function Row({ id, label, hint, children }: Named & { children: ComponentChildren }) {
  return (
    <div class="menu-row">
      <div class="menu-about">
        <span id={`${id}-label`}>{label}</span>
        {hint !== undefined && <small id={`${id}-hint`}>{hint}</small>}
      </div>
      {children}
    </div>
  );
}

interface ButtonProps {
  id?: string;
  primary?: boolean;
  /** It keeps its place in the order of focus. */
  disabled?: boolean;
  /** Its name for a screen reader, where its text does not say enough. */
  label?: string;
  onPress: () => void;
  children: ComponentChildren;
}

export function Button({ id, primary, disabled, label, onPress, children }: ButtonProps) {
  return (
    <button
      id={id}
      type="button"
      class={primary ? 'menu-button menu-primary' : 'menu-button'}
      aria-disabled={disabled ? true : undefined}
      aria-label={label}
      onClick={disabled ? undefined : onPress}
    >
      {children}
    </button>
  );
}

/** Buttons side by side, which wrap. */
export function Buttons({ children }: { children: ComponentChildren }) {
  return <div class="menu-buttons">{children}</div>;
}

/** Small print. A `live` one is read aloud when it changes, so it should be there, empty, beforehand. */
export function Note(props: {
  id?: string;
  live?: boolean;
  trouble?: boolean;
  children?: ComponentChildren;
}) {
  const { id, live, trouble, children } = props;
  return (
    <p id={id} class={trouble ? 'menu-note menu-trouble' : 'menu-note'} role={live ? 'status' : undefined}>
      {children}
    </p>
  );
}

interface SwitchProps extends Named {
  on: boolean;
  /** What to call its two states. */
  states?: { on: string; off: string };
  onChange: (on: boolean) => void;
}

export function Switch(props: SwitchProps) {
  const { id, on, states = menuWords, onChange } = props;
  return (
    <Row {...props}>
      <button
        id={id}
        type="button"
        role="switch"
        class="menu-button menu-switch"
        aria-checked={on}
        {...namedBy(props)}
        onClick={() => onChange(!on)}
      >
        <span aria-hidden="true">{on ? states.on : states.off}</span>
      </button>
    </Row>
  );
}

interface SliderProps extends Named {
  /** What to judge it by, kept in sight with it. */
  children?: ComponentChildren;
  range: Range;
  value: number;
  /** The value in words, as in "150%". */
  text: string;
  onChange: (value: number) => void;
}

export function Slider(props: SliderProps) {
  const { id, label, range, value, text, onChange } = props;
  const { min, max, step } = range;
  const move = (by: 1 | -1) => onChange(Math.min(Math.max(value + by * step, min), max));
  const stepper = (by: 1 | -1, name: string, sign: string) => (
    <button type="button" class="menu-button" tabIndex={-1} aria-label={name} onClick={() => move(by)}>
      {sign}
    </button>
  );
  return (
    <Row {...props}>
      <div class="menu-slider" style={{ '--fraction': (value - min) / (max - min) }}>
        {stepper(-1, menuWords.less(label), '−')}
        <input
          id={id}
          type="range"
          {...range}
          value={value}
          aria-valuetext={text}
          {...namedBy(props)}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
          onKeyDown={onSideways(move)}
        />
        {stepper(1, menuWords.more(label), '+')}
        <span aria-hidden="true">{text}</span>
      </div>
      {props.children}
    </Row>
  );
}

interface ChoiceProps<Value> extends Named {
  choices: readonly (readonly [value: Value, text: string])[];
  value: Value;
  onChange: (value: Value) => void;
}

/** One of a few. Each choice has the id `ID-VALUE`. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { id, choices, value, onChange } = props;
  const move = (by: 1 | -1) => {
    const next = choices[choices.findIndex(([each]) => each === value) + by];
    if (!next) return;
    onChange(next[0]);
    document.getElementById(`${id}-${next[0]}`)?.focus();
  };
  return (
    <Row {...props}>
      <div id={id} class="menu-choice" role="radiogroup" {...namedBy(props)} onKeyDown={onSideways(move)}>
        {choices.map(([each, text]) => (
          <button
            key={each}
            id={`${id}-${each}`}
            type="button"
            role="radio"
            class="menu-button"
            aria-checked={each === value}
            tabIndex={each === value ? 0 : -1}
            onClick={() => onChange(each)}
          >
            {text}
          </button>
        ))}
      </div>
    </Row>
  );
}
