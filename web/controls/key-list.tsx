// The open game's actions, each with a button that gives it another key.

import { Fragment } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, Buttons, Note } from '../menu/controls';
import { isBrowsers } from '../shell/keys';
import { keyCap, layout } from './hints';
import { cheapest, costOfStep, isDirection } from './pad/spatial';
import { rebind } from './rebinding';
import type { Action, Scheme } from './scheme';
import { controls, type Keys } from './settings';
import { controlsWords as words } from './words';

const capOf = ({ key }: Action) => keyCap(key) ?? words.noKey;

/** Takes every key from the page until told to stop. Tab still moves on, which also gives up. */
function catchKeys(onKey: (event: KeyboardEvent) => void): () => void {
  const take = (event: KeyboardEvent) => {
    if (event.key === 'Tab' || (!event.isTrusted && event.key.startsWith('Arrow'))) return;
    event.stopPropagation();
    if (!event.repeat) onKey(event);
    else event.preventDefault();
  };
  addEventListener('keydown', take, { capture: true });
  return () => removeEventListener('keydown', take, { capture: true });
}

/** Space presses a button as it comes up, in some browsers even after a cancelled keydown. */
function swallowRelease(): void {
  addEventListener('keyup', (event) => event.preventDefault(), { capture: true, once: true });
}

/** The list has columns, so an arrow goes to the key that lies that way. Past its edge the sheet takes over. */
function crossList(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { key, target, currentTarget } = event;
  const direction = key.replace('Arrow', '').toLowerCase();
  if (!isDirection(direction) || isBrowsers(event) || !(target instanceof HTMLElement)) return;
  const from = target.getBoundingClientRect();
  const buttons = [...currentTarget.querySelectorAll('button')];
  const next = cheapest(buttons, (button) => costOfStep(from, button.getBoundingClientRect(), direction));
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}

export function KeyList({ groups }: Pick<Scheme, 'groups'>) {
  const [waiting, waitFor] = useState<Action>();
  const [said, say] = useState('');
  const store = (keys: Keys, text: () => string) => {
    const saved = controls.setKeys(keys);
    say(saved ? text() : `${text()} ${words.unsaved}`);
  };

  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const actions = groups.flatMap((group) => group.actions);
    return catchKeys((event) => {
      const rebound = event.isTrusted && rebind(waiting, event, { actions, keys: controls.keys(), layout });
      if (rebound === undefined && event.key !== 'Escape') {
        say(words.refused);
        return;
      }
      event.preventDefault();
      swallowRelease();
      waitFor(undefined);
      if (!rebound) {
        say(words.kept);
        return;
      }
      const { keys, swapped } = rebound;
      store(keys, () =>
        swapped
          ? words.swapped(waiting.name, capOf(waiting), swapped.name, capOf(swapped))
          : words.bound(waiting.name, capOf(waiting)),
      );
    });
  }, [waiting]);

  const row = (action: Action) => (
    <li key={action.key}>
      <button
        id={`key-${action.key}`}
        type="button"
        class="menu-button controls-key"
        aria-label={words.keyOf(action.name, action === waiting ? words.press : capOf(action))}
        data-waiting={action === waiting ? '' : undefined}
        onClick={({ currentTarget }) => {
          currentTarget.focus(); // Safari gives none to a button that is clicked
          waitFor(action);
          say(words.waiting(action.name));
        }}
        onBlur={() => {
          if (action !== waiting) return;
          waitFor(undefined);
          say('');
        }}
      >
        <span>{action.name}</span>
        <kbd>{action === waiting ? words.press : capOf(action)}</kbd>
      </button>
    </li>
  );

  return (
    <section class="controls-keys" onKeyDown={crossList}>
      <Note>{words.howTo}</Note>
      {groups.map(({ title, actions }) => (
        <Fragment key={title}>
          <h2>{title}</h2>
          <ul>{actions.map(row)}</ul>
        </Fragment>
      ))}
      <Buttons>
        <Button id="keys-reset" onPress={() => store({}, () => words.wasReset)}>
          {words.reset}
        </Button>
      </Buttons>
      <Note id="keys-said" live>
        {said}
      </Note>
    </section>
  );
}
