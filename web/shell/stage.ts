import { element } from './dom';
import { crispPoints, drawableSize, fill, fit, type Box, type Size } from './fit';
import { Governor } from './governor';

/** The one owner of the canvas's size, on the page and in pixels. */
export class Stage {
  readonly canvas = element('canvas', HTMLCanvasElement);
  private readonly box = element('shell-stage', HTMLElement);
  private readonly safeArea = element('shell-safe-area', HTMLElement);
  private density = 0;
  private governor = new Governor(1);
  /** A game that fills the window adapts its own resolution. */
  private drawable: () => Size = () => this.canvas;

  constructor(
    private readonly scene: Size | 'points',
    private readonly fills = false,
  ) {
    new ResizeObserver(() => {
      this.layOut();
    }).observe(this.safeArea);
    this.layOut();
  }

  /** Tells how long a drawn frame took, so that the drawable shrinks on a slow machine. */
  recordFrame(milliseconds: number): void {
    this.governor.record(milliseconds);
  }

  /** Resizing clears the canvas, so it happens only here, just before a frame is presented. */
  prepareDrawable(): Size {
    // Moving the window to another screen changes the density but not the size, and no event can be relied on.
    if (devicePixelRatio !== this.density) this.layOut();
    const size = this.drawable();
    if (this.canvas.width !== size.width) this.canvas.width = size.width;
    if (this.canvas.height !== size.height) this.canvas.height = size.height;
    return size;
  }

  private layOut(): void {
    const { scene } = this;
    this.density = devicePixelRatio;
    const space = this.safeArea.getBoundingClientRect();
    if (scene === 'points' || this.fills) {
      const { stage, scale, drawable } =
        scene === 'points' ? crispPoints(space, devicePixelRatio) : fill(scene, space, devicePixelRatio);
      this.place(stage, scale, space);
      this.drawable = () => drawable;
      return;
    }
    const { stage, scale, sharpest } = fit(scene, space, devicePixelRatio);
    this.drawable = () => drawableSize(scene, this.governor.scale);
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
}
