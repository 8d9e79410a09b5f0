import { startAudio } from '../audio/audio';
import { UiView } from '../ui/view';
import { Annex, type AnnexAssets } from './annex';
import { Game, type ModuleFactory, type OwnCalls } from './bridge';
import { element } from './dom';
import { downloadWasm, type Asset } from './download';
import { asFailure, type Failure } from './failure';
import { FileInlet } from './files';
import type { Size } from './fit';
import { fullscreen, toggleFullscreen } from './fullscreen';
import { followInputDevice, listenToKeys, tamePointer } from './input';
import { watchInterruptions } from './interruptions';
import { Library } from './library';
import { showNotice, showProgress, showState } from './notice';
import { Session } from './session';
import { Stage } from './stage';
import { GameStorage } from './storage';
import { installTestHook } from './test-hook';
import { WriterLock } from './writer-lock';

/** All that the shell knows of a game. */
export interface GameSetup {
  /** Prefixes its storage keys. */
  name: string;
  version: string;
  /**
   * The picture's size in its own pixels, which the UI's anchors are given in. With `points` it fills the
   * window, in pixels that each cover a whole number of the device's.
   */
  scene: Size | 'points';
  /** The picture takes any shape, and fills the window. `scene` then only sets `--px`. */
  fills?: boolean;
  /** It also plays on an upright phone. */
  upright?: boolean;
  createModule: ModuleFactory;
  wasm: Asset;
  synthUrl: string;
  annex?: AnnexAssets;
  ownCalls?: OwnCalls;
  /** Connects whatever input the game has beside presses and keys. */
  connect?: (session: Session, view: UiView) => void;
}

/** In the address while a tab reloads to take the game back, so that it does not ask a second time. */
const TAKE_OVER = '#here';

const testing = new URLSearchParams(location.search).has('test');

function fail(failure: Failure): void {
  showState('error');
  showNotice(failure.kind, { detail: failure.message });
}

async function becomeWriter(lock: WriterLock): Promise<void> {
  if (location.hash === TAKE_OVER) {
    history.replaceState(null, '', location.pathname + location.search);
  } else {
    if (await lock.claim()) return;
    await new Promise<void>((onAction) => {
      showNotice('otherTab', { onAction });
    });
    showNotice(undefined);
  }
  await lock.takeOver();
}

function showMovedAway(): void {
  showNotice('movedAway', {
    onAction: () => {
      history.replaceState(null, '', TAKE_OVER);
      location.reload();
    },
  });
}

function connectInput(session: Session, view: UiView, inlet: FileInlet): void {
  inlet.onFile = (name, bytes, dropped) => {
    session.act((game) => {
      game.openFile(name, bytes, dropped);
    });
  };
  view.connect({
    press: (id) => {
      session.act((game) => {
        game.press(id);
      });
    },
    type: (id, text) => {
      session.act((game) => {
        game.type(id, text);
      });
    },
    picture: (name) => session.game.picture(name),
  });
  listenToKeys({
    listening: () => session.open,
    key: (name) => session.act((game) => game.key(name)) ?? false,
    moveFocus: (by) => view.moveFocus(by),
  });
  tamePointer(element('shell-stage', HTMLElement));
}

async function launch(setup: GameSetup): Promise<void> {
  const prefixOf = (name: string) => `${testing ? 'test:' : ''}${name}:`;
  const prefix = prefixOf(setup.name);
  const { touch } = followInputDevice();
  const compiled = await downloadWasm(setup.wasm, showProgress);

  const storage = new GameStorage(prefix);
  const lock = new WriterLock(`${prefix}writer`);
  let leave: (canSave: boolean) => void = () => undefined;
  lock.onLost = (canSave) => {
    leave(canSave);
    storage.close();
    showMovedAway();
  };
  await becomeWriter(lock);

  const library = new Library(`${prefix}library`);
  const inlet = new FileInlet();
  const annex = new Annex(setup.annex);
  const audio = startAudio(setup.synthUrl, annex.arrival);
  const stage = new Stage(setup.scene, setup.fills);
  const view = new UiView(element('shell-ui', HTMLElement));
  const game = await Game.start(setup.createModule, compiled, stage.canvas, {
    storage,
    shared: new GameStorage(prefixOf('site')),
    library,
    pickFile: () => {
      inlet.pick();
    },
    annex,
    version: setup.version,
    postSound: (messages) => {
      audio.post(messages);
    },
    fullscreen,
    toggleFullscreen: () => {
      toggleFullscreen(!setup.upright);
    },
    touch,
    showTree: (json) => {
      view.setTree(json);
    },
    showGauges: (gauges) => {
      view.setGauges(gauges);
    },
    ownCalls: setup.ownCalls,
  });
  if (!lock.held) return;

  const session = new Session(game, annex, stage, view, (failure) => {
    audio.stop();
    fail(failure);
  });
  leave = (canSave) => {
    if (!canSave) storage.close();
    session.act(() => {
      game.suspend();
    });
    session.stop();
    audio.stop();
  };
  connectInput(session, view, inlet);
  setup.connect?.(session, view);
  if (testing) installTestHook(session, stage.canvas, audio, library);
  showState('ready');
  annex.start();
  session.start();
  watchInterruptions(stage.canvas, !setup.upright, (what, active) => {
    session.interrupt(what, active);
  });
}

/** Brings a game up in shell.html, or says why it cannot. */
export async function boot(setup: GameSetup): Promise<void> {
  try {
    await launch(setup);
  } catch (thrown) {
    fail(asFailure(thrown, 'crash'));
  }
}
