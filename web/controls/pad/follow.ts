// Reads the gamepads each frame while there is one. `<html data-pad>` is set while one was the last thing used.

import { padHints } from '../hints';
import type { Rig } from '../rig';
import type { Scheme } from '../scheme';
import { controls } from '../settings';
import { Menus } from './menus';
import { connectedPads } from './polling';
import { Presses } from './presses';
import { AT_REST, PadReader, tiltOf } from './reading';
import { scrollerIn, topmost } from './roving';
import './pad.css';

/** CSS pixels a second, at full tilt. */
const SCROLL_SPEED = 900;
const LONGEST_FRAME_SECONDS = 0.1;

class Follower {
  private readonly reader = new PadReader();
  private readonly presses = new Presses();
  private readonly menus: Menus;
  private readAt = performance.now();
  private frame = 0;

  constructor(
    private readonly rig: Rig,
    private readonly scheme: Scheme,
  ) {
    this.menus = new Menus(scheme, () => rig.session);
  }

  readonly poll = (): void => {
    cancelAnimationFrame(this.frame);
    const pads = connectedPads();
    if (pads.length > 0) this.frame = requestAnimationFrame(this.poll);
    const now = performance.now();
    const seconds = Math.min((now - this.readAt) / 1000, LONGEST_FRAME_SECONDS);
    this.readAt = now;

    const pad = this.reader.read(pads, controls.get(), now);
    const { session, onPad } = this.rig;
    const open = session?.open === true && !document.querySelector('dialog[open]');
    const steered = open && !!this.scheme.steered && !!document.querySelector(this.scheme.steered);
    const stickTaken = onPad?.(open ? pad : AT_REST, seconds) ?? false;
    const pressed = this.presses.take(pad, !stickTaken, now);
    if (steered) this.presses.stopRepeating();

    if (pressed.length > 0 || tiltOf(pad.left) > 0) this.showInUse(true);
    if (pressed.length > 0) session?.interrupt('unfocused', false);
    for (const button of pressed) if (!steered || button === 'Start') this.menus.press(button);
    const { down } = pad.right;
    if (down !== 0 && !steered && !stickTaken)
      scrollerIn(topmost(), down)?.scrollBy({ top: down * SCROLL_SPEED * seconds, behavior: 'instant' });
  };

  /** C-IN-3: the player's hands are empty, as if the page had lost the focus. */
  unplug({ index }: Gamepad): void {
    if (!this.reader.forget(index)) return;
    this.rig.onPad?.(AT_REST, 0);
    this.showInUse(false);
    this.rig.session?.interrupt('unfocused', true);
  }

  showInUse(used: boolean): void {
    const html = document.documentElement;
    if (html.hasAttribute('data-pad') === used) return;
    html.toggleAttribute('data-pad', used);
    padHints.of = used ? this.menus.hintFor : undefined;
    controls.changed();
  }
}

let following = false;

export async function followGamepads(rig: Rig): Promise<void> {
  if (following) return;
  following = true;
  const follower = new Follower(rig, await rig.scheme());
  addEventListener('gamepadconnected', follower.poll);
  addEventListener('gamepaddisconnected', ({ gamepad }) => follower.unplug(gamepad));
  const putDown = ({ isTrusted }: Event) => {
    if (isTrusted) follower.showInUse(false);
  };
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, putDown, { capture: true });
  follower.poll();
}
