import { emblemAddress, emblemMarkup } from '../site/emblem';
import { pages } from '../site/pages';
import type { Release } from './release';
import { missing } from './words';

const STYLE = `
html { height: 100%; background: radial-gradient(circle at 50% 40%, #24120f, #110a0e 36vmin, #07060b 75vmin) #07060b }
body { display: flex; flex-direction: column; min-height: 100%; margin: 0; color: #e9d9b8; text-align: center;
  font: clamp(20px, 5vmin, 36px) / 1.1 VT323, monospace }
main { display: grid; justify-items: center; gap: 0.7em; margin: auto; padding: 0.7em 1em }
svg { width: 3.2em; opacity: 0.55; filter: grayscale(0.7) }
svg g + g { display: none }
h1, p { max-width: 46ch; margin: 0; text-wrap: balance }
h1 { color: #ffc457; font: inherit; font-size: 1.5em }
nav { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.7em }
a { display: flex; align-items: center; gap: 0.5em; min-height: 44px; padding: 0.1em 0.9em; border: 3px solid #6e412b;
  background: #1d1419; color: inherit; text-decoration: none }
a:is(:hover, :focus-visible) { border-color: #e8742a; outline: none; color: #ffc457 }
img { width: 32px }`;

/** What a player sees of a game that was never kept, with no network: why, and the games that can be played. */
export function missingPage(site: string, release: Release, game: string, kept: string[]): Response {
  const wanted = pages.find((page) => page.game === game);
  if (!wanted) return Response.error();
  const links = pages
    .filter((page) => kept.includes(page.game))
    .map(
      ({ file, title, emblem }) =>
        `<a href="${site}${file}"><img src="${emblemAddress(emblem)}" alt="">${missing.play(title)}</a>`,
    );
  const font = kept
    .flatMap((kit) => release.kits[kit]?.files ?? [])
    .find(({ path }) => path.includes('vt323'));
  const html = `<!doctype html>
<html lang="en" data-state="error">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${wanted.title}</title>
<link rel="icon" href="${emblemAddress(wanted.emblem)}">
<style>${font ? `@font-face { font-family: VT323; src: url("${site}${font.path}") }` : ''}${STYLE}</style>
<main>
${emblemMarkup(wanted.emblem)}
<h1>${missing.title(wanted.title)}</h1>
<p>${missing.text}</p>
<nav><a href="">${missing.retry}</a>${links.join('')}</nav>
</main>
</html>`;
  return new Response(html, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
}
