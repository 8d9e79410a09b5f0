/** A game's sign, as square text art: the tab's icon, and the picture over the loading bar. */
export interface Emblem {
  palette: Readonly<Record<string, string>>;
  /** The light around it in the app's icon, from the darkest colour to the brightest. */
  glow: readonly string[];
  /** The loading screen flickers between the two. A glyph outside the palette is transparent. */
  frames: readonly [readonly string[], readonly string[]];
}

function paths(rows: readonly string[], palette: Emblem['palette']): string {
  const outline = (glyph: string) =>
    rows
      .flatMap((row, y) => row.split('').map((at, x) => (at === glyph ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
  return Object.entries(palette)
    .map(([glyph, colour]) => `<path fill='${colour}' d='${outline(glyph)}'/>`)
    .join('');
}

function svg(size: number, attributes: string, body: string): string {
  return `<svg ${attributes} viewBox='0 0 ${size} ${size}' shape-rendering='crispEdges'>${body}</svg>`;
}

export function emblemMarkup({ frames, palette }: Emblem): string {
  const groups = frames.map((rows) => `<g>${paths(rows, palette)}</g>`).join('');
  return svg(frames[0].length, "id='shell-emblem' aria-hidden='true'", groups);
}

export function emblemAddress({ frames: [rows], palette }: Emblem): string {
  const icon = svg(rows.length, "xmlns='http://www.w3.org/2000/svg'", paths(rows, palette));
  return `data:image/svg+xml,${encodeURIComponent(icon)}`;
}
