// What is done to every picture of every game once it is on the canvas: brightness, then the flash limiter.
// A game must leave blending, the depth test and the scissor off, and blend only premultiplied colours.

import { access } from '../settings';
import { Brightener } from './brightener';
import { FlashLimiter } from './flash-limiter';

/** Answers what to call after each picture, with the seconds since the one before. */
export function openLastPass(canvas: HTMLCanvasElement): (seconds: number) => void {
  const gl = canvas.getContext('webgl2');
  let parts: { brightener: Brightener; limiter: FlashLimiter } | undefined;
  let refused = false;
  canvas.addEventListener('webglcontextlost', () => {
    parts = undefined;
    refused = false;
  });

  return (seconds) => {
    if (!gl || refused || gl.isContextLost()) return;
    const { brightness, reducedFlashing } = access.get();
    const since = parts ? Math.min(seconds, 1) : 1;
    try {
      parts ??= { brightener: new Brightener(gl), limiter: new FlashLimiter(gl) };
      parts.brightener.apply(brightness);
      parts.limiter.apply(since, reducedFlashing);
    } catch (cause) {
      refused = true;
      console.warn('Playing on without brightness or the flash limiter:', cause);
    }
  };
}
