// The floating stick and the two buttons. The game's tree holds their elements: #stick, #act and #throw.

import { heldByThumb, NOTHING, THUMB, type Held } from './held';

interface Thumb {
  pointer: number;
  zone: HTMLElement;
  /** The stick's middle, in the window. */
  x: number;
  y: number;
}

class TouchControls {
  private thumb: Thumb | undefined;
  private stick: Held = NOTHING;
  /** The button under each finger. */
  private readonly buttons = new Map<number, HTMLElement>();

  constructor(private readonly report: (held: Held) => void) {}

  press(event: PointerEvent): void {
    const control =
      event.target instanceof Element && event.target.closest<HTMLElement>('#stick, #act, #throw');
    if (!control || event.pointerType === 'mouse') return;
    document.documentElement.dataset.input = 'touch'; // a drag makes no click for the shell to notice
    if (control.id !== 'stick') {
      this.buttons.set(event.pointerId, control);
      control.toggleAttribute('data-held', true);
      this.tell();
    } else if (!this.thumb?.zone.isConnected) {
      this.thumb = { pointer: event.pointerId, zone: control, x: event.clientX, y: event.clientY };
      this.drag(event);
    }
  }

  drag({ pointerId, clientX, clientY }: PointerEvent): void {
    const { thumb } = this;
    if (thumb?.pointer !== pointerId) return;
    // The middle trails a thumb that goes past the rim, so that turning back takes no long way.
    const kept = Math.min(1, THUMB.reach / Math.hypot(clientX - thumb.x, clientY - thumb.y));
    const [right, down] = [(clientX - thumb.x) * kept, (clientY - thumb.y) * kept];
    [thumb.x, thumb.y] = [clientX - right, clientY - down];
    this.stick = heldByThumb(right, down);

    const { left, top } = thumb.zone.getBoundingClientRect();
    const lengths = { x: thumb.x - left, y: thumb.y - top, right, down };
    for (const [name, length] of Object.entries(lengths))
      thumb.zone.style.setProperty(`--stick-${name}`, `${length}px`);
    thumb.zone.dataset.held = this.stick.shoulder ? 'creep' : '';
    this.tell();
  }

  lift(pointer: number): void {
    this.buttons.get(pointer)?.removeAttribute('data-held');
    this.buttons.delete(pointer);
    if (this.thumb?.pointer === pointer) {
      this.thumb.zone.removeAttribute('data-held');
      this.thumb.zone.removeAttribute('style');
      this.thumb = undefined;
      this.stick = NOTHING;
    }
    this.tell();
  }

  release(): void {
    for (const pointer of this.buttons.keys()) this.lift(pointer);
    if (this.thumb) this.lift(this.thumb.pointer);
  }

  private tell(): void {
    const held = [...this.buttons.values()].map(({ id }) => id);
    this.report({ ...this.stick, first: held.includes('act'), second: held.includes('throw') });
  }
}

/** Answers with a way to lift every finger. */
export function followTouch(report: (held: Held) => void): () => void {
  const controls = new TouchControls(report);
  addEventListener('pointerdown', (event) => {
    controls.press(event);
  });
  addEventListener('pointermove', (event) => {
    controls.drag(event);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    addEventListener(type, ({ pointerId }) => {
      controls.lift(pointerId);
    });
  }
  return () => {
    controls.release();
  };
}
