// The JavaScript side of engine::Device.

import type { OwnCalls } from './bridge';
import { download } from './files';
import { canShare, imageFile, pngOf, share } from './sharing';

/** Browsers refuse to share a file of type JSON, but take the same text as plain. */
const textFile = (name: string, text: string) => new File([text], `${name}.txt`, { type: 'text/plain' });

async function giveText(shared: boolean, name: string, text: string): Promise<void> {
  try {
    await (shared ? share(textFile(name, text)) : navigator.clipboard.writeText(text));
  } catch {
    download(name, text);
  }
}

async function giveImage(shared: boolean, name: string, pixels: ImageData): Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: pixels.width,
    height: pixels.height,
  });
  canvas.getContext('2d')?.putImageData(pixels, 0, 0);
  const png = pngOf(canvas, name);
  if (shared) await share(png).catch(() => download(name, png));
  else download(name, png);
}

export function mailLink(address: string, subject: string, body: string): string {
  const lines = body.replace(/\r?\n/g, '\r\n');
  return `mailto:${address}?subject=${encodeURIComponent(subject)}&body=${encodeURIComponent(lines)}`;
}

function anchorView(x: number, y: number, scale: number): void {
  const style = document.getElementById('view')?.style;
  for (const [name, points] of Object.entries({ x, y, px: scale }))
    style?.setProperty(`--camera-${name}`, `calc(${points} * var(--point))`);
}

/** `mailAddress` is empty on a site that has none. */
export function deviceCalls(mailAddress: string): OwnCalls {
  return (memory) => {
    const text = (address: number, size: number) =>
      new TextDecoder().decode(memory().subarray(address, address + size));
    return {
      abilities: (five) => {
        const abilities = [
          'vibrate' in navigator,
          'clipboard' in navigator,
          canShare(textFile('a', 'a')),
          canShare(imageFile('a.png', 'a')),
          mailAddress !== '',
        ];
        memory().set(abilities.map(Number), five);
      },
      vibrate: (pattern, count) => {
        // Before the player has touched the page, Chromium answers with an error in the console.
        if ('userActivation' in navigator && !navigator.userActivation.hasBeenActive) return;
        navigator.vibrate([...new Uint16Array(memory().buffer, pattern, count)]);
      },
      giveText: (shared, name, nameSize, body, size) => {
        void giveText(Boolean(shared), text(name, nameSize), text(body, size));
      },
      giveImage: (shared, name, nameSize, rgba, width, height) => {
        const pixels = new ImageData(width, height);
        pixels.data.set(memory().subarray(rgba, rgba + pixels.data.length));
        void giveImage(Boolean(shared), text(name, nameSize), pixels);
      },
      mail: (subject, subjectSize, body, size) => {
        const href = mailLink(mailAddress, text(subject, subjectSize), text(body, size));
        // In a tab of its own, since a mail program on the web would take the game's place.
        Object.assign(document.createElement('a'), { href, target: '_blank' }).click();
      },
      anchorView,
    };
  };
}
