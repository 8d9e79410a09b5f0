import type { ComponentType } from 'preact';
import type { Audio } from '../audio/audio';
import type { Session } from '../shell/session';

export type PageId =
  'picture' | 'sound' | 'controls' | 'play' | 'progress' | 'app' | 'card' | 'boards' | 'account';

/** On the title no run is going, so the page may be loaded again. */
export type Place = 'title' | 'run';

/** What a gamepad can press in the sheet. The brackets turn its pages. */
export type MenuKey = 'up' | 'down' | 'left' | 'right' | 'enter' | 'escape' | '[' | ']';

/** Where the sheet was opened. */
export interface Visit {
  /** As in its storage keys: `firelight`, `candles` or `afterglass`. */
  game: string;
  place: Place;
  session: Session;
  audio: Audio;
}

export interface PageProps extends Visit {
  close: () => void;
  turnTo: (page: PageId) => void;
}

export interface Page {
  id: PageId;
  title: string;
  Body: ComponentType<PageProps>;
}

/** The pages that one sheet holds, in the order of their tabs. */
export interface Book {
  title: string;
  pages: readonly [Page, ...Page[]];
}
