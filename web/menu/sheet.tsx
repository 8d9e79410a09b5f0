// The modal sheet that holds the menu's pages.

import { render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { access } from '../access/settings';
import { element } from '../shell/dom';
import { Button, Note, onSideways } from './controls';
import type { MenuKey, PageId, Visit } from './page';
import { bookWith } from './pages';
import { stepByKey } from './stepping';
import { useAccess } from './use-access';
import { menuWords } from './words';
import './sheet.css';
import './controls.css';

const KEY_OF: Record<MenuKey, string> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  enter: 'Enter',
  escape: 'Escape',
  '[': 'PageUp',
  ']': 'PageDown',
};
const TURNS: Partial<Record<string, 1 | -1>> = { PageUp: -1, PageDown: 1 };

let dialog: HTMLDialogElement | undefined;

const tabOf = (page: PageId) => `menu-tab-${page}`;

function Sheet({ visit, first, close }: { visit: Visit; first?: PageId; close: () => void }) {
  useAccess();
  const { title, pages } = bookWith(first);
  const [shown, show] = useState(first);
  const page = pages.find(({ id }) => id === shown) ?? pages[0];
  const frame = useRef<HTMLDivElement>(null);

  const turn = (by: 1 | -1) => show((pages.at((pages.indexOf(page) + by) % pages.length) ?? page).id);
  useLayoutEffect(() => document.getElementById(tabOf(page.id))?.focus(), [page]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey || !frame.current) return;
    const by = event.isTrusted ? undefined : TURNS[event.key];
    if (by) turn(by);
    else if (event.key === 'Escape') close();
    else if (!stepByKey(frame.current, event)) return;
    event.preventDefault();
  };

  return (
    <div ref={frame} class="menu-frame" tabIndex={-1} onKeyDown={onKeyDown}>
      <h1 id="menu-title">{title}</h1>
      <div class="menu-tabs" role="tablist" aria-labelledby="menu-title" onKeyDown={onSideways(turn)}>
        {pages.map(({ id, title: name }) => (
          <button
            key={id}
            id={tabOf(id)}
            type="button"
            role="tab"
            aria-selected={id === page.id}
            aria-controls="site-sheet-page"
            tabIndex={id === page.id ? 0 : -1}
            onClick={() => show(id)}
          >
            {name}
          </button>
        ))}
      </div>
      <div key={page.id} id="site-sheet-page" role="tabpanel" aria-labelledby={tabOf(page.id)} tabIndex={-1}>
        <Note id="menu-unsaved" live trouble>
          {access.trouble && menuWords.unsaved[access.trouble]}
        </Note>
        <page.Body {...visit} close={close} turnTo={show} />
      </div>
      <Button id="menu-close" primary onPress={close}>
        {menuWords.close}
      </Button>
    </div>
  );
}

/** Calls back when a notice of the shell's covers the game. The sheet is of use on an upright phone, though. */
function watchNotices(onNotice: () => void): MutationObserver {
  const holder = element('shell-notice', HTMLElement);
  const watch = new MutationObserver(() => {
    if (holder.querySelector('[data-notice]:not([data-notice=upright], [data-notice=narrow])')) onNotice();
  });
  watch.observe(holder, { childList: true });
  return watch;
}

export function showSheet(visit: Visit, first?: PageId): void {
  if (dialog) return;
  const opener = document.activeElement;
  const sheet = (dialog = document.createElement('dialog'));
  sheet.id = 'site-sheet';
  sheet.setAttribute('aria-labelledby', 'menu-title');

  const close = () => {
    if (dialog !== sheet) return;
    dialog = undefined;
    notices.disconnect();
    render(null, sheet);
    sheet.close();
    sheet.remove();
    visit.session.interrupt('menu', false);
    // An offer that has been taken up is gone, though another may stand in its place.
    if (opener instanceof HTMLElement && opener.id)
      (opener.isConnected ? opener : document.getElementById('site-options'))?.focus();
  };
  const notices = watchNotices(close);
  sheet.addEventListener('close', close);
  for (const type of ['keydown', 'wheel']) sheet.addEventListener(type, (event) => event.stopPropagation());

  visit.session.interrupt('menu', true);
  document.body.append(sheet);
  sheet.showModal();
  render(<Sheet visit={visit} first={first} close={close} />, sheet);
}

/** A gamepad's press acts as its key would. Answers false if the sheet is not open. */
export function pressKey(key: MenuKey): boolean {
  if (!dialog) return false;
  const focused = document.activeElement;
  const target = focused !== dialog && dialog.contains(focused) ? focused : dialog.firstElementChild;
  const event = new KeyboardEvent('keydown', { key: KEY_OF[key], bubbles: true, cancelable: true });
  if (target?.dispatchEvent(event) && key === 'enter' && target instanceof HTMLElement) target.click();
  return true;
}
