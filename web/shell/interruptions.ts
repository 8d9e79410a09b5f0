/** Whatever stands between the player and the game. */
export type Interruption =
  'hidden' | 'closing' | 'unfocused' | 'upright' | 'narrow' | 'pictureLost' | 'menu' | 'soundLost';

/** P-PHONE-1 */
const NOT_SIDEWAYS = [
  ['upright', '(orientation: portrait) and (pointer: coarse)'],
  ['narrow', '(orientation: portrait) and (max-width: 479px)'],
] as const;

/** Reports each interruption when it starts and ends, and at once if it already holds. */
export function watchInterruptions(
  canvas: HTMLCanvasElement,
  onlySideways: boolean,
  report: (what: Interruption, active: boolean) => void,
): void {
  const on = (target: EventTarget, type: string, what: Interruption, active: () => boolean) => {
    target.addEventListener(type, () => {
      report(what, active());
    });
  };

  on(document, 'visibilitychange', 'hidden', () => document.hidden);
  // Apart from hiding, so that a save which failed then gets one more try.
  on(window, 'pagehide', 'closing', () => true);
  on(window, 'pageshow', 'closing', () => false);
  on(window, 'pageshow', 'hidden', () => document.hidden);
  report('hidden', document.hidden);

  on(window, 'blur', 'unfocused', () => true);
  // Phones do not always send `focus` on the way back, but a press proves that the player is here.
  for (const type of ['focus', 'pointerdown', 'keydown']) on(window, type, 'unfocused', () => false);

  for (const [what, query] of onlySideways ? NOT_SIDEWAYS : []) {
    const media = matchMedia(query);
    on(media, 'change', what, () => media.matches);
    report(what, media.matches);
  }

  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
  }); // asks for it back
  on(canvas, 'webglcontextlost', 'pictureLost', () => true);
  on(canvas, 'webglcontextrestored', 'pictureLost', () => false);
}
