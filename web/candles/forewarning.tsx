// A link can start a game without the title, where less flashing is offered. The first seconds offer it instead.

import { render } from 'preact';
import { access } from '../access/settings';
import { openMenu } from '../menu/menu';
import { slotWords } from '../menu/slot-words';
import { element } from '../shell/dom';

const SHOWN_MS = 10_000;

function show(ui: HTMLElement): void {
  const holder = document.createElement('div');
  const onClick = () => {
    holder.remove();
    void openMenu('picture');
  };
  render(
    <button id="forewarning" type="button" class="ui-button" aria-haspopup="dialog" onClick={onClick}>
      {slotWords.warning}
    </button>,
    holder,
  );
  ui.after(holder);
  setTimeout(() => holder.remove(), SHOWN_MS);
}

/** To be called before the game's first tree. */
export function forewarn(): void {
  const ui = element('shell-ui', HTMLElement);
  new MutationObserver((_, observer) => {
    observer.disconnect();
    if (!access.get().warned && !ui.querySelector('#site-options')) show(ui);
  }).observe(ui, { childList: true });
}
