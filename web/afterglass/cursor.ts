// A cursor on the picture, with which keys and a gamepad do what a mouse does. It shows while it has the focus.

import { actionOn, isKey } from '../controls/bindings';
import { keyCap } from '../controls/hints';
import type { Stick } from '../controls/pad/reading';
import { rig } from '../controls/rig';
import { controls } from '../controls/settings';
import { element } from '../shell/dom';
import type { Gestured, Point } from '../shell/gestures';
import { ARROWS } from '../shell/panning';
import type { Session } from '../shell/session';
import { cursorWords as words } from './cursor-words';
import './cursor.css';

const TAKE_UP = 'f';
/** In CSS pixels, for one press of an arrow. */
const STRIDE = { fine: 1, pressed: 8, repeated: 16 };
/** In CSS pixels a second, at full tilt. */
const SPEED = { cursor: 620, picture: 700 };
/** The cursor keeps this far inside the picture, which slides when it is pushed further. */
const RIM = 14;

const tiltOf = ({ right, down }: Stick) => Math.hypot(right, down);
const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

class Cursor {
  readonly mark = Object.assign(document.createElement('div'), {
    id: 'aim',
    tabIndex: 0,
    role: 'application',
  });
  private at: Point | undefined;

  constructor(
    private readonly stage: HTMLElement,
    private readonly picture: Gestured,
  ) {
    this.mark.ariaLabel = words.name;
    stage.append(this.mark);
  }

  get inHand(): boolean {
    return document.activeElement === this.mark;
  }

  /** Also puts it back inside a picture that has shrunk. */
  move(right = 0, down = 0): void {
    const view = document.getElementById('view')?.getBoundingClientRect();
    if (!view) return;
    const inside = ({ x, y }: Point) => ({
      x: clamp(x, view.left + RIM, view.right - RIM),
      y: clamp(y, view.top + RIM, view.bottom - RIM),
    });
    const from = inside(this.at ?? { x: view.left + view.width / 2, y: view.top + view.height / 2 });
    const wanted = { x: from.x + right, y: from.y + down };
    const at = inside(wanted);
    if (this.inHand) this.at = at;
    const { left, top } = this.stage.getBoundingClientRect();
    this.mark.style.translate = `${Math.round(at.x - left)}px ${Math.round(at.y - top)}px`;
    if (at.x !== wanted.x || at.y !== wanted.y) this.picture.drag(at.x - wanted.x, at.y - wanted.y);
    if (this.inHand) this.picture.hover(at);
  }

  /** It has a finger's reach, since a shade on the move is hard to hit. */
  tap(): void {
    if (this.at) this.picture.tap(this.at, true);
  }

  /** There is nothing to point at on the title, or under a question. */
  follow(): void {
    const { mark } = this;
    const hidden = !document.getElementById('overlay') || document.querySelector('[role=dialog]') !== null;
    if (mark.hidden !== hidden) mark.hidden = hidden;
  }
}

function followKeys(cursor: Cursor, session: Session): void {
  const { mark } = cursor;
  mark.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const keys = controls.keys();
    const arrow = Object.entries(ARROWS).find(([action]) => isKey(event, keys[action] ?? action))?.[1];
    const stride = event.shiftKey ? STRIDE.fine : event.repeat ? STRIDE.repeated : STRIDE.pressed;
    if (arrow) cursor.move(arrow.right * stride, arrow.down * stride);
    else if (event.key === 'Enter' && !event.repeat) cursor.tap();
    else if (event.key === 'Escape' && !document.querySelector('#picked, #drawer')) mark.blur();
    else return;
    event.preventDefault();
  });
  addEventListener('keydown', (event) => {
    const typed = event.target instanceof Element && event.target.matches('input, textarea');
    if (event.repeat || event.defaultPrevented || typed || !session.open) return;
    if (actionOn(event, controls.keys()) !== TAKE_UP) return;
    if (cursor.inHand) mark.blur();
    else mark.focus();
  });
}

function showKeys(stage: HTMLElement, { mark }: Cursor): void {
  const cap = keyCap(TAKE_UP) ?? '?';
  const arrows = Object.keys(ARROWS).map((action) => keyCap(action) ?? '?');
  const moved = Object.keys(ARROWS).some((action) => action in controls.keys());
  const inHand = words.inHand(moved ? arrows.join(' ') : words.arrows, cap);
  const onPad = document.documentElement.hasAttribute('data-pad');
  mark.title = inHand;
  stage.style.setProperty('--aim-offer', JSON.stringify(onPad ? words.byPad : words.offer(cap)));
  stage.style.setProperty('--aim-keys', JSON.stringify(onPad ? words.byPad : inHand));
}

export function connectCursor(session: Session, picture: Gestured): void {
  const stage = element('shell-stage', HTMLElement);
  const cursor = new Cursor(stage, picture);
  const { mark } = cursor;
  mark.addEventListener('focus', () => cursor.move());
  mark.addEventListener('blur', () => queueMicrotask(() => picture.hover(undefined)));
  mark.addEventListener('click', () => cursor.tap());
  followKeys(cursor, session);
  controls.subscribe(() => showKeys(stage, cursor));
  showKeys(stage, cursor);

  let view: Element | null = null;
  const sizes = new ResizeObserver(() => cursor.move());
  const follow = () => {
    cursor.follow();
    if (view?.isConnected) return;
    sizes.disconnect();
    view = document.getElementById('view');
    if (view) sizes.observe(view);
  };
  new MutationObserver(follow).observe(element('shell-ui', HTMLElement), { childList: true, subtree: true });
  follow();

  rig.onPad = ({ left, right }, seconds) => {
    // In an open panel the sticks move the focus and scroll, until the cursor is taken up.
    if (mark.hidden || (!cursor.inHand && document.getElementById('drawer'))) return false;
    if (tiltOf(left) > 0) {
      const stride = SPEED.cursor * tiltOf(left) * seconds; // squared, so that a light push is exact
      mark.focus();
      cursor.move(left.right * stride, left.down * stride);
    }
    const slide = -SPEED.picture * seconds;
    if (tiltOf(right) > 0) picture.drag(right.right * slide, right.down * slide);
    return true;
  };
}
