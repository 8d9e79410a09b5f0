import { PicturePage } from '../access/picture-page';
import { PlayPage } from '../access/play-page';
import { SoundPage } from '../access/sound-page';
import { AccountPage } from '../boards/account-page';
import { BoardPage } from '../boards/board-page';
import { CardPage } from '../card/card-page';
import { ControlsPage } from '../controls/controls-page';
import { AppPage } from '../offline/app-page';
import { ProgressPage } from '../progress/progress-page';
import type { Book, PageId } from './page';
import { menuWords, pageTitles } from './words';

const OPTIONS: Book = {
  title: menuWords.title,
  pages: [
    { id: 'picture', title: pageTitles.picture, Body: PicturePage },
    { id: 'sound', title: pageTitles.sound, Body: SoundPage },
    { id: 'controls', title: pageTitles.controls, Body: ControlsPage },
    { id: 'play', title: pageTitles.play, Body: PlayPage },
    { id: 'progress', title: pageTitles.progress, Body: ProgressPage },
    { id: 'app', title: pageTitles.app, Body: AppPage },
  ],
};

const RECAP: Book = {
  title: menuWords.recap,
  pages: [{ id: 'card', title: pageTitles.card, Body: CardPage }],
};

const BOARDS: Book = {
  title: menuWords.shared,
  pages: [
    { id: 'boards', title: pageTitles.boards, Body: BoardPage },
    { id: 'account', title: pageTitles.account, Body: AccountPage },
  ],
};

const BOOKS = BOARD_URL ? [RECAP, BOARDS] : [RECAP];

export const bookWith = (page: PageId | undefined): Book =>
  BOOKS.find(({ pages }) => pages.some(({ id }) => id === page)) ?? OPTIONS;
