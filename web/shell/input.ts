import { keyName } from './keys';

export interface KeyTargets {
  /** False while a notice covers the game, which then hears nothing. */
  listening: () => boolean;
  /** Answers whether the game used the key. */
  key: (name: string) => boolean;
  /** Moves the focus within the open dialog; answers false if there is none. */
  moveFocus: (by: 1 | -1) => boolean;
}

const ARROW_STEPS = new Map<string, 1 | -1>([
  ['down', 1],
  ['right', 1],
  ['up', -1],
  ['left', -1],
]);

export const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Whether the focused control acts on this key by itself, so that the game must not hear it too. */
function controlTakes(target: EventTarget | null, name: string): boolean {
  if (isTyping(target)) return name !== 'escape';
  if (target instanceof HTMLButtonElement) return name === 'space' || name === 'enter';
  return target instanceof HTMLAnchorElement && name === 'enter';
}

/** Answers whether the browser's own action for the key is to be cancelled. */
function routeKey(event: KeyboardEvent, targets: KeyTargets): boolean {
  if (event.key === 'Tab' && !event.ctrlKey && !event.altKey && !event.metaKey) {
    return targets.moveFocus(event.shiftKey ? -1 : 1);
  }
  const name = keyName(event);
  if (name === undefined) return false;
  if (event.repeat) return name === 'enter' || !isTyping(event.target); // P-IN-1
  if (controlTakes(event.target, name)) return false;
  if (targets.key(name)) return true;
  const step = ARROW_STEPS.get(name);
  if (step) return targets.moveFocus(step);
  return name === 'space'; // it would scroll a page that embeds the game
}

export function listenToKeys(targets: KeyTargets): void {
  addEventListener('keydown', (event) => {
    if (targets.listening() && routeKey(event, targets)) event.preventDefault();
  });
}

/** Keeps `<html data-input>` at "touch" or "keys", after whatever the player used last. */
export function followInputDevice(): { touch: () => boolean } {
  const { dataset } = document.documentElement;
  let touching = matchMedia('(pointer: coarse)').matches;
  const show = () => {
    dataset.input = touching ? 'touch' : 'keys';
  };
  show();
  addEventListener('pointerdown', (event) => {
    touching = event.pointerType !== 'mouse';
  });
  // Buttons change size with the device, so the change waits until the press has found its button.
  addEventListener('click', show);
  addEventListener('keydown', (event) => {
    if (isTyping(event.target)) return; // an on-screen keyboard
    touching = false;
    show();
  });
  return { touch: () => dataset.input === 'touch' };
}

/** Every press arrives as one `click`, from a mouse, a finger or assistive technology. The rest is tamed here. */
export function tamePointer(stage: HTMLElement): void {
  stage.addEventListener('contextmenu', (event) => {
    if (!isTyping(event.target) && !(event.target instanceof HTMLAnchorElement)) event.preventDefault();
  });
  // A clicked button must not keep the focus: Space would then press it again, and never reach the game.
  stage.addEventListener('mousedown', (event) => {
    if (!(event.target instanceof Element) || !event.target.closest('button')) return;
    event.preventDefault();
    window.focus(); // inside a frame, the cancelled press would have brought the keyboard back
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
  // iOS Safari shows :active only on a page that listens for touches.
  stage.addEventListener('touchstart', () => undefined, { passive: true });
}
