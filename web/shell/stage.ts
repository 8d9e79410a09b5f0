import { element } from './dom';
import { drawableSize, fill, fit, type Box, type Size } from './fit';
import { Governor } from './governor';

/** The one owner of the canvas's size, on the page and in pixels. */
export class Stage {
  readonly canvas = element('canvas', HTMLCanvasElement);
  private readonly box = element('shell-stage', HTMLElement);
  private readonly safeArea = element('shell-safe-area', HTMLElement);
  private governor = new Governor(1);
  /** Of a picture that fills the window. Such a game adapts its own resolution. */
  private filling: Size | undefined;

  constructor(
    private readonly scene: Size,
    private readonly fills = false,
  ) {
    new ResizeObserver(() => {
      this.layOut();
    }).observe(this.safeArea);
    this.followDensity();
  }

  /** Tells how long a drawn frame took, so that the drawable shrinks on a slow machine. */
  recordFrame(milliseconds: number): void {
    this.governor.record(milliseconds);
  }

  /** Resizing clears the canvas, so it happens only here, just before a frame is presented. */
  prepareDrawable(): Size {
    const size = this.filling ?? drawableSize(this.scene, this.governor.scale);
    if (this.canvas.width !== size.width) this.canvas.width = size.width;
    if (this.canvas.height !== size.height) this.canvas.height = size.height;
    return size;
  }

  private layOut(): void {
    const space = this.safeArea.getBoundingClientRect();
    if (this.fills) {
      const { left, top, width, height } = space;
      const { scale, drawable } = fill(this.scene, space, devicePixelRatio);
      this.place({ left, top, width, height }, scale, space);
      this.filling = drawable;
      return;
    }
    const { stage, scale, sharpest } = fit(this.scene, space, devicePixelRatio);
    this.place(stage, scale, space);
    if (sharpest !== this.governor.sharpest) this.governor = new Governor(sharpest);
  }

  private place(stage: Box, scale: number, space: Size): void {
    const lengths = {
      ...stage,
      '--px': scale,
      '--bar-x': (space.width - stage.width) / 2,
      '--bar-y': (space.height - stage.height) / 2,
    };
    for (const [name, length] of Object.entries(lengths)) this.box.style.setProperty(name, `${length}px`);
  }

  /** Moving the window to another screen changes the density but not the size. */
  private followDensity(): void {
    this.layOut();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      'change',
      () => {
        this.followDensity();
      },
      { once: true },
    );
  }
}
