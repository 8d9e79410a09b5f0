// docs/access.md explains the limiter. It never reads the picture back, so it acts in the frame that it sees.

import blend from './blend.glsl?raw';
import cover from './cover.glsl?raw';
import { FIRST_FREE_UNIT, Pass, Target } from './gl';
import light from './light.glsl?raw';
import spread from './spread.glsl?raw';
import tiles from './tiles.glsl?raw';
import watch from './watch.glsl?raw';

const COLUMNS = 30;
const ROWS = 18;
const CELL_PIXELS = 10;
/** A window of 5 x 3 cells is a quarter of WCAG's field of ten degrees: the least area that counts. */
const GRID = `const ivec2 kCells = ivec2(${COLUMNS}, ${ROWS}), kReach = ivec2(2, 1);\n`;
/** Steps of this size fill the range from 0 to 1 evenly, however few are taken. */
const GOLDEN = 0.618034;

/** One is read while the other is drawn into. */
type Pair = [now: Target, before: Target];

/** Wherever the canvas flashes too often, shows a slow blend of its pictures instead. */
export class FlashLimiter {
  private readonly passes: Record<'light' | 'watch' | 'spread' | 'blend' | 'cover', Pass>;
  private readonly fresh: Target;
  private readonly light: Target;
  private readonly calms: Target;
  private readonly watched: Pair;
  private readonly shown: Pair;
  private dither = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.passes = {
      light: new Pass(gl, GRID + light),
      watch: new Pass(gl, GRID + watch),
      spread: new Pass(gl, GRID + spread),
      blend: new Pass(gl, blend),
      cover: new Pass(gl, cover, GRID + tiles, 6 * (COLUMNS + 1) * (ROWS + 1)),
    };
    let unit = FIRST_FREE_UNIT; // the brightener's
    const target = (format: GLenum, width: number, height: number) =>
      new Target(gl, (unit += 1), format, width, height);
    const picture = () => target(gl.RGBA8, COLUMNS * CELL_PIXELS, ROWS * CELL_PIXELS);
    const record = () => target(gl.RGBA32UI, COLUMNS, 2 * ROWS + 1);
    this.fresh = picture();
    this.light = target(gl.RGBA32UI, COLUMNS, ROWS);
    this.calms = target(gl.RGBA8, COLUMNS, ROWS);
    this.watched = [record(), record()];
    this.shown = [picture(), picture()];
  }

  /** `seconds` have passed since the last picture. With `reduced`, one sudden change is softened too. */
  apply(seconds: number, reduced: boolean): void {
    const { gl, passes, fresh, light, calms, watched, shown } = this;
    for (const pair of [watched, shown]) pair.reverse();
    this.dither = (this.dither + GOLDEN) % 1;

    fresh.copyCanvas();
    passes.light.draw(light, { fresh });
    passes.watch.draw(watched[0], { light, before: watched[1], seconds, reduced: Number(reduced) });
    passes.spread.draw(calms, { watched: watched[0] });
    passes.blend.draw(shown[0], { fresh, before: shown[1], calms, seconds, dither: this.dither - 0.5 });
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    passes.cover.draw(undefined, { shown: shown[0], calms });
    gl.disable(gl.BLEND);
  }
}
