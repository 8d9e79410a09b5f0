import { Fullscreen } from './bridge';

/** Only phones and tablets can lock, and only in fullscreen. */
type LockableOrientation = Omit<ScreenOrientation, 'lock'> & { lock?: (to: 'landscape') => Promise<void> };

export function fullscreen(): Fullscreen {
  if (!document.fullscreenEnabled) return Fullscreen.unsupported;
  return document.fullscreenElement ? Fullscreen.on : Fullscreen.off;
}

async function enter(sideways: boolean): Promise<void> {
  await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
  window.focus();
  if (sideways) await (screen.orientation as LockableOrientation).lock?.('landscape');
}

export function toggleFullscreen(sideways: boolean): void {
  if (fullscreen() === Fullscreen.unsupported) return;
  // A refusal leaves the page as it was, which the button then goes on showing.
  (fullscreen() === Fullscreen.on ? document.exitFullscreen() : enter(sideways)).catch(() => undefined);
}
