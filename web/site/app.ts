// The three pages as one installable app: its manifest, its icons and the tags that name them.

import type { HtmlTagDescriptor } from 'vite';
import type { Icon } from './icons.ts';
import { frontPage, pages, type Page } from './pages.ts';

export const MANIFEST_FILE = 'manifest.webmanifest';
export const PREVIEW = { width: 1200, height: 630 };
const NIGHT = '#07060b';

const { emblem } = frontPage;
const plainIcon = (page: Page): Icon => ({
  file: `icons/${page.game}-192.png`,
  emblem: page.emblem,
  size: 192,
  cell: 9,
  cut: true,
});
const large: Icon = { file: 'icons/app-512.png', emblem, size: 512, cell: 24, cut: true };
/** Android may cut away all but a circle of 80% of the width. */
const maskable: Icon = { file: 'icons/app-maskable-512.png', emblem, size: 512, cell: 18 };
const apple: Icon = { file: 'icons/apple-touch-180.png', emblem, size: 180, cell: 8 };

export const icons = [...pages.map(plainIcon), large, maskable, apple];

export const previewFile = ({ game }: Page) => `previews/${game}.jpg`;

const entry = ({ file, size }: Icon, purpose = 'any') => ({
  src: file,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

/** Every address is relative, and names a file, since some hosts refuse a folder. */
export function webManifest(): string {
  const manifest = {
    name: frontPage.title,
    short_name: frontPage.title,
    description: 'Three small horror games about keeping a light through the night.',
    lang: 'en',
    categories: ['games'],
    start_url: frontPage.file,
    scope: './',
    display: 'fullscreen',
    orientation: 'any',
    background_color: NIGHT,
    theme_color: NIGHT,
    icons: [entry(plainIcon(frontPage)), entry(large), entry(maskable, 'maskable')],
    shortcuts: pages.map((page) => ({
      name: page.title,
      description: page.description,
      url: page.file,
      icons: [entry(plainIcon(page))],
    })),
    screenshots: pages.map((page) => ({
      src: previewFile(page),
      sizes: `${PREVIEW.width}x${PREVIEW.height}`,
      type: 'image/jpeg',
      form_factor: 'wide',
      label: page.preview,
    })),
  };
  return JSON.stringify(manifest, null, 2);
}

/** For a page's head. Without the site's `address` the picture's is relative, which few services follow. */
export function appTags(page: Page, address: string | undefined): HtmlTagDescriptor[] {
  const folder = page.file.replace('index.html', '');
  const root = folder ? '../' : './';
  const image = (address ?? root) + previewFile(page);
  const openGraph = {
    type: 'website',
    site_name: frontPage.title,
    title: page.title,
    description: page.description,
    ...(address === undefined ? {} : { url: address + folder }),
    image,
    'image:width': String(PREVIEW.width),
    'image:height': String(PREVIEW.height),
    'image:alt': page.preview,
  };
  const named = {
    'twitter:card': 'summary_large_image',
    'twitter:image': image,
    'twitter:image:alt': page.preview,
    'apple-mobile-web-app-status-bar-style': 'black',
  };
  const tag = (name: string, attrs: Record<string, string>) => ({
    tag: name,
    attrs,
    injectTo: 'head' as const,
  });
  return [
    tag('link', { id: 'shell-manifest', rel: 'manifest', href: root + MANIFEST_FILE }),
    tag('link', { rel: 'apple-touch-icon', href: root + apple.file }),
    ...Object.entries(openGraph).map(([key, content]) => tag('meta', { property: `og:${key}`, content })),
    ...Object.entries(named).map(([name, content]) => tag('meta', { name, content })),
  ];
}
