// The JavaScript side of engine::Pannable. The game's UI holds an element `view`, which its style sheet lays
// over the part of the picture that no control covers.

import '../styles/panning.css';
import { isHeld } from '../controls/bindings';
import { controls } from '../controls/settings';
import { element } from './dom';
import { crispPoints } from './fit';
import { Gestures, type Gestured, type Point } from './gestures';
import { followHeldKeys, onLosingInput } from './held-keys';
import type { Session } from './session';

/** What `WheelEvent.deltaY` counts, in CSS pixels, by `deltaMode`: pixels, lines or pages. */
const WHEEL_UNIT = [1, 34, 100];
/** Where the arrow keys already move a caret, a slider or the focus. */
const TAKES_ARROWS = 'input, textarea, dialog, [role=slider], [role=dialog], [role=application]';

/** The actions that move the picture, and which way. */
export const ARROWS = {
  ArrowUp: { right: 0, down: -1 },
  ArrowLeft: { right: -1, down: 0 },
  ArrowDown: { right: 0, down: 1 },
  ArrowRight: { right: 1, down: 0 },
};

type Tell = (news: string, ...numbers: (number | boolean)[]) => void;

/** Turns the window's CSS pixels into the canvas's points. */
function measure() {
  const { left, top } = element('canvas', HTMLCanvasElement).getBoundingClientRect();
  const space = element('shell-safe-area', HTMLElement).getBoundingClientRect();
  const { scale, drawable } = crispPoints(space, devicePixelRatio);
  const length = (pixels: number) => pixels / scale;
  return { drawable, length, place: ({ x, y }: Point) => [length(x - left), length(y - top)] as const };
}

function followViewport(stage: HTMLElement, tell: Tell): void {
  let view: Element | undefined;
  const report = () => {
    const { drawable, length, place } = measure();
    const open = (view ?? stage).getBoundingClientRect();
    const lengths = [...place(open), length(open.width), length(open.height)].map(Math.round);
    tell('viewport', drawable.width, drawable.height, ...lengths);
  };
  const sizes = new ResizeObserver(report);
  const findView = () => {
    if (view?.isConnected) return;
    view = document.getElementById('view') ?? undefined;
    if (view) sizes.observe(view);
  };
  const changes = new MutationObserver(findView);
  changes.observe(stage, { childList: true, subtree: true });
  // The stage is placed anew, at the same size, when the window moves to a screen of another density.
  new MutationObserver(report).observe(stage, { attributeFilter: ['style'] });
  sizes.observe(stage);
  report();
}

function pictureOf(tell: Tell): Gestured {
  return {
    tap: (at, byFinger) => tell('tap', ...measure().place(at), byFinger),
    hover: (at) => (at ? tell('hover', ...measure().place(at)) : tell('leave')),
    drag: (...by) => tell('drag', ...by.map(measure().length)),
    zoom: (steps, about) => tell('zoom', steps, ...measure().place(about)),
  };
}

function followPointers(stage: HTMLElement, tell: Tell): void {
  const gestures = new Gestures(pictureOf(tell));
  onLosingInput(() => gestures.release());
  const pictureUnder = ({ target }: Event) =>
    target instanceof Element && !target.closest('button') ? target.closest('#view') : null;
  const pointOf = ({ clientX: x, clientY: y }: MouseEvent) => ({ x, y });
  const isFinger = ({ pointerType }: PointerEvent) => pointerType !== 'mouse';

  stage.addEventListener('pointerdown', (event) => {
    const picture = pictureUnder(event);
    if (!picture) return;
    picture.setPointerCapture(event.pointerId);
    gestures.down(event.pointerId, pointOf(event), {
      byFinger: isFinger(event),
      primary: event.button === 0,
    });
  });
  stage.addEventListener('pointermove', (event) => {
    if (pictureUnder(event)) gestures.move(event.pointerId, pointOf(event), { byFinger: isFinger(event) });
  });
  stage.addEventListener('pointerup', ({ pointerId }) => gestures.up(pointerId));
  for (const type of ['pointercancel', 'lostpointercapture'] as const)
    addEventListener(type, ({ pointerId }) => gestures.cancel(pointerId));
  stage.addEventListener('pointerout', () => tell('leave'));
  // A tap may open a panel under the finger, which the click that follows it would then press.
  stage.addEventListener('touchend', (event) => {
    if (pictureUnder(event) && event.cancelable) event.preventDefault();
  });
  stage.addEventListener(
    'wheel',
    (event) => {
      if (!pictureUnder(event)) return;
      event.preventDefault();
      const travel = event.deltaY * (WHEEL_UNIT[event.deltaMode] ?? 1);
      gestures.wheel(travel, pointOf(event), event.timeStamp, { pinched: event.ctrlKey });
    },
    { passive: false },
  );
}

function followArrows(session: Session): void {
  let held = { right: 0, down: 0 };
  followHeldKeys((down) => {
    const taken = document.activeElement?.closest(TAKES_ARROWS);
    const push = (action: string) => Number(isHeld(action, down, controls.keys()));
    const axis = (more: string, less: string) => (taken ? 0 : push(more) - push(less));
    const now = { right: axis('ArrowRight', 'ArrowLeft'), down: axis('ArrowDown', 'ArrowUp') };
    if (now.right === held.right && now.down === held.down) return;
    held = now;
    session.act((game) => game.steer({ ...now, first: false, second: false, shoulder: false, wheel: 0 }));
  });
}

/** For a page whose `fills` is `crisp`. Held arrows arrive as the controller's stick. Answers with the picture. */
export function connectPanning(session: Session): Gestured {
  const stage = element('shell-stage', HTMLElement);
  const tell: Tell = (news, ...numbers) => {
    session.act((game) => game.news(news, ...numbers));
  };
  followViewport(stage, tell);
  followPointers(stage, tell);
  followArrows(session);
  return pictureOf(tell);
}
