import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pages } from '../../web/site/pages';
import { fillTemplate } from '../../web/site/plugin';

const template = readFileSync(new URL('../../shell.html', import.meta.url), 'utf8');

test.each(pages)('the page of $game is filled in, and its words stay text', (page) => {
  const html = fillTemplate(template, { ...page, title: 'Fire & "<light>"' });
  expect(html).toContain('<title>Fire &#38; &#34;&#60;light&#62;&#34;</title>');
  expect(html).toContain(`/web/pages/${page.game}.ts`);
  expect(html).not.toContain('{{');
  expect(() => fillTemplate('{{tittle}}', page)).toThrow('{{tittle}}');
});

test.each(pages)('the emblem of $game is square and keeps to its palette', ({ emblem }) => {
  const size = emblem.frames[0].length;
  const glyphs = Object.keys(emblem.palette).map((glyph) => glyph.replace(/[-\\\]^]/, '\\$&'));
  const row = new RegExp(`^[.${glyphs.join('')}]{${size}}$`);
  for (const frame of emblem.frames) expect(frame).toEqual(Array(size).fill(expect.stringMatching(row)));
});
