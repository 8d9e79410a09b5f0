// Files to and from the player. What they hold is the game's business.

/** One more than `kMostJsonBytes` in src/core/json.hpp: enough for the game to refuse a huge file as such. */
const MOST_BYTES = 2 ** 21 + 1;
/** The browser may start a download well after the click, as when it asks where to put it. */
const DOWNLOAD_LASTS_MS = 60_000;

/** How a file comes to the game. In the order of `kTakers` in run.cpp. */
export const Arrival = { picked: 0, dropped: 1, watched: 2 } as const;
export type Arrival = (typeof Arrival)[keyof typeof Arrival];

/** The bytes are absent if the browser could not read them, as with a folder. */
export type FileTaker = (name: string, bytes: Uint8Array | undefined, arrival: Arrival) => void;

export function download(name: string, content: string | Blob): void {
  const link = document.createElement('a');
  const type = typeof content === 'string' ? 'application/json' : content.type;
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, DOWNLOAD_LASTS_MS);
}

/** The picker, and the whole page as a place to drop a file. `<html data-dropping>` is set under one. */
export class FileInlet {
  onFile: FileTaker = () => undefined;
  private readonly picker = document.createElement('input');

  constructor() {
    const { picker } = this;
    Object.assign(picker, { type: 'file', accept: '.json,.txt,application/json', hidden: true });
    document.body.append(picker); // Safari tells nothing of a picker that is not in the page
    picker.addEventListener('change', () => {
      void this.take(picker.files?.[0], Arrival.picked);
      picker.value = ''; // so that the same file can be picked again
    });

    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault(); // or the browser would leave the game, to show the file
        document.documentElement.toggleAttribute('data-dropping', type === 'dragover');
        if (type === 'drop') void this.take(event.dataTransfer.files[0], Arrival.dropped);
      });
    }
  }

  pick(): void {
    this.picker.click();
  }

  private async take(file: File | undefined, arrival: Arrival): Promise<void> {
    if (!file) return;
    const buffer = await file
      .slice(0, MOST_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    this.onFile(file.name, buffer && new Uint8Array(buffer), arrival);
  }
}
