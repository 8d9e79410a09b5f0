// Explains whatever has a `tip` in the UI tree: on hover, on focus, on a tap, and for a button on a long press.
// Screen readers have the same words from `aria-description`, so the plaque is for the eye alone.

import { element } from '../shell/dom';
import type { Box } from '../shell/fit';
import { EXPLAINED, meantByFinger, readoutAfter } from './meant';
import { placeBeside } from './placing';

/** A button is mostly hovered on the way to a click, so its tip waits longer. */
const HOVER_MS = { word: 120, button: 550 };
const LONG_PRESS_MS = 450;
/** Time for the pointer to cross from a word to its plaque. */
const LINGER_MS = 150;

const explainedAt = (target: EventTarget | null) =>
  (target instanceof Element ? target.closest<HTMLElement>(EXPLAINED) : null) ?? undefined;

/** What a plaque must not cover: its subject, and for a tool the hint that stands over it. */
function keptClear(subject: HTMLElement): Box {
  const { left, top, width, bottom } = subject.getBoundingClientRect();
  const hint = subject.closest('#tools') && document.getElementById('hint')?.getBoundingClientRect();
  const from = hint?.height ? Math.min(hint.top, top) : top;
  return { left, top: from, width, height: bottom - from };
}

class Plaque {
  readonly box = Object.assign(document.createElement('div'), {
    id: 'tip',
    hidden: true,
    ariaHidden: 'true',
  });
  subject: HTMLElement | undefined;
  private timer = 0;

  constructor(private readonly stage: HTMLElement) {
    stage.append(this.box);
  }

  show(subject: HTMLElement | undefined): void {
    this.cancel();
    this.subject = subject;
    this.refresh();
  }

  /** Replaces whatever was waiting. */
  after(milliseconds: number, action: () => void): void {
    this.cancel();
    this.timer = window.setTimeout(action, milliseconds);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  /** Follows its subject, whose words and place change as the game goes on. */
  refresh(): void {
    const { box, subject } = this;
    const words = subject?.isConnected ? subject.getAttribute('aria-description') : null;
    box.hidden = !words;
    if (!subject || !words) {
      this.subject = undefined;
      return;
    }
    const [title = '', ...lines] = words.split('\n');
    box.replaceChildren(Object.assign(document.createElement('b'), { textContent: title }), lines.join('\n'));
    box.classList.toggle('cold', subject.closest('.cold') !== null);
    const { left, top } = placeBeside(
      keptClear(subject),
      box.getBoundingClientRect(),
      this.stage.getBoundingClientRect(),
    );
    Object.assign(box.style, { left: `${left}px`, top: `${top}px` });
  }
}

function followMouse(stage: HTMLElement, plaque: Plaque): void {
  stage.addEventListener('pointerover', ({ pointerType, target }) => {
    if (pointerType !== 'mouse') return;
    const subject = explainedAt(target);
    if (target instanceof Node && plaque.box.contains(target)) {
      // It may be read under the pointer, but must not stand between the pointer and the next button.
      if (plaque.subject instanceof HTMLButtonElement) plaque.show(undefined);
      else plaque.cancel();
      return;
    }
    const wait = subject instanceof HTMLButtonElement ? HOVER_MS.button : subject ? HOVER_MS.word : LINGER_MS;
    plaque.after(wait, () => {
      plaque.show(subject);
    });
  });
  stage.addEventListener('pointerleave', ({ pointerType }) => {
    if (pointerType === 'mouse') plaque.show(undefined);
  });
}

function followPresses(stage: HTMLElement, plaque: Plaque): void {
  let heldLong = false;
  let shownBefore: HTMLElement | undefined;
  /** What the latest finger came down on, and whether the one before it did too. */
  let meant: HTMLElement | undefined;
  let again = false;
  const onPress = (event: PointerEvent) => {
    const { pointerType, target } = event;
    const touched = pointerType !== 'mouse';
    const subject = touched ? meantByFinger(event) : explainedAt(target);
    again = touched && subject === meant;
    meant = touched ? subject : undefined;
    heldLong = false;
    shownBefore = touched ? plaque.subject : undefined;
    if (target instanceof Node && plaque.box.contains(target)) return;
    // A tap on the picture that puts a plaque away must not also spend a candle.
    if (shownBefore && target instanceof Element && target.closest('#view')) event.stopPropagation();
    plaque.show(undefined);
    if (!subject || !touched) return;
    plaque.after(LONG_PRESS_MS, () => {
      heldLong = true;
      plaque.show(subject);
    });
  };
  stage.addEventListener('pointerdown', onPress, { capture: true });
  for (const name of ['pointerup', 'pointercancel']) {
    stage.addEventListener(name, () => {
      plaque.cancel();
    });
  }
  const onClick = (event: MouseEvent) => {
    // A gamepad's press is a click too, with no finger behind it.
    const subject = (event.isTrusted ? meant : undefined) ?? explainedAt(event.target);
    // Lifting the finger after a long press is no press.
    if (heldLong) event.stopPropagation();
    else if (again && shownBefore && event.isTrusted) plaque.show(readoutAfter(shownBefore, event));
    else plaque.show(subject?.closest('button') ? undefined : subject);
    heldLong = false;
  };
  stage.addEventListener('click', onClick, { capture: true });
}

function followKeys(stage: HTMLElement, plaque: Plaque): void {
  stage.addEventListener('focusin', ({ target }) => {
    const ringed = `${EXPLAINED}:focus-visible, [data-pad] ${EXPLAINED}`;
    if (target instanceof HTMLElement && target.matches(ringed)) plaque.show(target);
  });
  stage.addEventListener('focusout', ({ target }) => {
    if (target === plaque.subject) plaque.show(undefined);
  });
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || !plaque.subject) return;
    plaque.show(undefined);
    event.stopPropagation(); // or it would close the panel too
  };
  addEventListener('keydown', onKey, { capture: true });
}

export function explainTerms(): void {
  const stage = element('shell-stage', HTMLElement);
  const plaque = new Plaque(stage);
  followMouse(stage, plaque);
  followPresses(stage, plaque);
  followKeys(stage, plaque);

  const refresh = () => {
    if (plaque.subject) plaque.refresh();
  };
  const changes = { subtree: true, childList: true, attributeFilter: ['aria-description'] };
  new MutationObserver(refresh).observe(element('shell-ui', HTMLElement), changes);
  stage.addEventListener('scroll', refresh, { capture: true, passive: true });
  addEventListener('resize', refresh);
}
