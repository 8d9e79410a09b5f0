import { offerLimiter } from '../menu/menu';
import type { Session } from '../shell/session';
import { access } from './settings';

/** Brightness and the flash limiter. The title needs neither, so they are not part of the first load. */
export async function fetchLastPass(session: Session, canvas: HTMLCanvasElement): Promise<void> {
  const module = await import('./last-pass/last-pass').catch(() => undefined);
  session.lastPass = module?.openLastPass(canvas);
  canvas.dataset.lastPass = module ? 'ready' : 'missing';
  if (!module) offerLimiter();
}

/** What a game's C++ asks through `Host`. */
export const accessCalls = {
  speedPercent: () => access.get().speedPercent,
  reducedFlashing: () => access.get().reducedFlashing,
  byEar: () => access.get().byEar,
  captions: () => access.get().captions,
  reducedMotion: () => document.documentElement.dataset.motion === 'reduced',
};

/** Shows the settings to style sheets: `--text-scale`, `data-text` and `data-motion` on `<html>`. */
export function applyAccess(): void {
  const { dataset, style } = document.documentElement;
  const device = matchMedia('(prefers-reduced-motion: reduce)');
  const show = () => {
    const { textPercent, motion } = access.get();
    style.setProperty('--text-scale', String(textPercent / 100));
    dataset.text = textPercent > 100 ? 'large' : 'usual';
    dataset.motion = motion === 'device' ? (device.matches ? 'reduced' : 'full') : motion;
  };
  device.addEventListener('change', show);
  access.subscribe(show);
}
