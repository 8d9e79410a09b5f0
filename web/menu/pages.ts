import { PicturePage } from '../access/picture-page';
import { PlayPage } from '../access/play-page';
import { SoundPage } from '../access/sound-page';
import { ControlsPage } from '../controls/controls-page';
import { AppPage } from '../offline/app-page';
import { ProgressPage } from '../progress/progress-page';
import type { Page } from './page';
import { pageTitles } from './words';

/** In the order of their tabs. */
export const PAGES: readonly [Page, ...Page[]] = [
  { id: 'picture', title: pageTitles.picture, Body: PicturePage },

  { id: 'sound', title: pageTitles.sound, Body: SoundPage },

  { id: 'controls', title: pageTitles.controls, Body: ControlsPage },

  { id: 'play', title: pageTitles.play, Body: PlayPage },

  { id: 'progress', title: pageTitles.progress, Body: ProgressPage },

  { id: 'app', title: pageTitles.app, Body: AppPage },
];
