import { element } from '../shell/dom';

const BUTTON_FOR_KEY = new Map([
  ['ArrowLeft', 'wind-back'],
  ['ArrowRight', 'wind-on'],
]);

/** Arrows pan the picture, so they wind a replay only while its timeline has the focus. */
export function windByArrows(): void {
  element('shell-ui', HTMLElement).addEventListener('keydown', ({ key, target }) => {
    const button = BUTTON_FOR_KEY.get(key);
    if (button && target instanceof Element && target.id === 'scrub')
      document.getElementById(button)?.click();
  });
}
