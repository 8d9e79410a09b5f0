export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export interface Fit {
  /** Where the scene goes, in CSS pixels, with its corners on device pixels. */
  stage: Box;
  /** CSS pixels to one pixel of the scene. */
  scale: number;
  /** Drawable pixels to one pixel of the scene, at full quality. */
  sharpest: number;
}

const SMALLEST_WHOLE_SCALE = 2;
/** A whole-number scale is taken when it keeps this much of the width that would fit. */
const WORTH_ROUNDING = 0.88;
/** A phone has no space to give up, and pixels too small to show an uneven scale. */
const TALLEST_PHONE = 480;
const DENSITY_CAP = 2;
/** Keeps 2.9999999 from rounding down to 2. */
const SLACK = 1e-6;

/** P-DRAW-1, P-PHONE-1, P-PHONE-2. Whole numbers are counted in device pixels, so they survive zoom. */
export function fit(scene: Size, space: Box, density: number): Fit {
  const largest = Math.min(space.width / scene.width, space.height / scene.height);
  const whole = Math.floor(largest * density + SLACK) / density;
  const rounds =
    space.height > TALLEST_PHONE && whole >= SMALLEST_WHOLE_SCALE && whole >= largest * WORTH_ROUNDING;
  const scale = rounds ? whole : largest;
  const snap = (length: number) => Math.floor(length * density + SLACK) / density;
  const width = snap(scene.width * scale);
  const height = snap(scene.height * scale);
  const left = snap(space.left + (space.width - width) / 2);
  const top = snap(space.top + (space.height - height) / 2);
  return {
    stage: { left, top, width, height },
    scale,
    sharpest: Math.max(1, scale * Math.min(density, DENSITY_CAP)),
  };
}

/** A picture that fills its space is soft, and gains nothing from more pixels than these. */
const MOST_FILLING_PIXELS = 1600 * 900;

/** How a picture of any shape fills its space. `drawable` is its size in pixels. */
export interface Filling extends Omit<Fit, 'sharpest'> {
  drawable: Size;
}

export function fill(scene: Size, space: Box, density: number): Filling {
  const { left, top, width, height } = space;
  const fineness = Math.min(density, DENSITY_CAP, Math.sqrt(MOST_FILLING_PIXELS / (width * height)));
  const pixels = (length: number) => Math.max(1, Math.round(length * fineness));
  return {
    stage: { left, top, width, height },
    scale: Math.min(width / scene.width, height / scene.height),
    drawable: { width: pixels(width), height: pixels(height) },
  };
}

/** On a larger screen the points grow. */
const MOST_POINTS = 2560 * 1440;

/** A-UI-1: a drawable whose pixel, the point, is the whole number of device pixels nearest to a CSS pixel. */
export function crispPoints(space: Box, density: number): Filling {
  const coarsest = Math.ceil(density * Math.sqrt((space.width * space.height) / MOST_POINTS) - SLACK);
  const scale = Math.max(1, Math.round(density), coarsest) / density;
  const points = (length: number) => Math.max(1, Math.floor(length / scale + SLACK));
  const snap = (length: number) => Math.round(length * density) / density;
  const [width, height] = [points(space.width), points(space.height)];
  return {
    stage: { left: snap(space.left), top: snap(space.top), width: width * scale, height: height * scale },
    scale,
    drawable: { width, height },
  };
}

export function drawableSize(scene: Size, scale: number): Size {
  return { width: Math.floor(scene.width * scale + SLACK), height: Math.floor(scene.height * scale + SLACK) };
}
