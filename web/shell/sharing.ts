// The system's share sheet.

export const imageFile = (name: string, png: BlobPart) => new File([png], name, { type: 'image/png' });

export const canShare = (file: File) => 'canShare' in navigator && navigator.canShare({ files: [file] });

/** Fails unless the file was shared, or the player closed the sheet. */
export async function share(file: File, text?: string): Promise<void> {
  try {
    await navigator.share({ files: [file], ...(text ? { text } : {}) });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
  }
}

/** Not by toBlob, since a browser may have forgotten the press by the time that it answers. */
export function pngOf(canvas: HTMLCanvasElement, name: string): File {
  const bytes = atob(canvas.toDataURL().split(',')[1] ?? '');
  return imageFile(
    name,
    Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)),
  );
}
