import { actionOn } from '../controls/bindings';
import { controls } from '../controls/settings';
import { scrollerAround } from '../ui/reach';
import { isBrowsers, keyName } from './keys';

export interface KeyTargets {
  /** False while a notice covers the game, which then hears nothing. */
  listening: () => boolean;
  /** Answers whether the game used the key. */
  key: (name: string) => boolean;
  /** Moves the focus within the open dialog; answers false if there is none. */
  moveFocus: (by: 1 | -1) => boolean;
}

/** The keys that scroll a page, and which way. */
const SCROLLS = new Map<string, 1 | -1>([
  ['ArrowDown', 1],
  ['ArrowRight', 1],
  ['PageDown', 1],
  ['End', 1],
  [' ', 1],
  ['ArrowUp', -1],
  ['ArrowLeft', -1],
  ['PageUp', -1],
  ['Home', -1],
]);

export const isTyping = (target: EventTarget | null) =>
  target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

/** Whether the focused control acts on this key by itself, so that the game must not hear it too. */
function controlTakes(event: KeyboardEvent): boolean {
  const { target } = event;
  const name = keyName(event);
  if (isTyping(target) || target instanceof HTMLSelectElement) return name !== 'escape';
  if (!(target instanceof Element)) return false;
  if (name === 'space') return target.matches('button, summary');
  return name === 'enter' && target.matches('button, summary, a');
}

/** Answers whether the game, or its dialog, used the key. */
function offerKey(event: KeyboardEvent, targets: KeyTargets): boolean {
  if (event.key === 'Tab') return targets.moveFocus(event.shiftKey ? -1 : 1);
  const action = actionOn(event, controls.keys());
  if (action !== undefined && targets.key(action)) return true;
  const step = event.key.startsWith('Arrow') && SCROLLS.get(event.key);
  return step ? targets.moveFocus(step) : false;
}

/** With nothing here left to scroll, the key would scroll a page that embeds the game. */
function scrollsHost({ key, target }: KeyboardEvent): boolean {
  const by = SCROLLS.get(key);
  if (!by) return false;
  return /Left|Right/.test(key) || !scrollerAround(target instanceof Element ? target : null, by);
}

/** Cancels only the keys that it uses, and those that would scroll a host. */
export function listenToKeys(targets: KeyTargets): void {
  const used = new Set<string>();
  addEventListener('keydown', (event) => {
    if (isBrowsers(event)) return;
    const { code, key, repeat } = event;
    if (!repeat) used.delete(code);
    if (event.defaultPrevented) return;
    if (key !== 'Tab' && controlTakes(event)) {
      if (repeat && (key === 'Enter' || used.has(code))) event.preventDefault();
      return;
    }
    const fresh = !repeat || key === 'Tab'; // P-IN-1
    if (fresh && targets.listening() && offerKey(event, targets)) used.add(code);
    if (used.has(code) || scrollsHost(event)) event.preventDefault();
  });
}

/** Inside a frame, the keyboard stays with the host after a click there or on its fullscreen button. */
export function keepKeyboard(): void {
  const take = () => window.focus();
  addEventListener('pointerdown', take, { capture: true });
  document.addEventListener('fullscreenchange', take);
  // A frame that its host makes fullscreen is told only of its new size.
  const fills = () => Math.abs(innerWidth - screen.width) + Math.abs(innerHeight - screen.height) <= 2;
  let filled = fills();
  addEventListener('resize', () => {
    if (filled !== fills()) take();
    filled = fills();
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
    if (isTyping(event.target) || !event.isTrusted) return; // an on-screen keyboard, or a gamepad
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
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
  // iOS Safari shows :active only on a page that listens for touches.
  stage.addEventListener('touchstart', () => undefined, { passive: true });
}
