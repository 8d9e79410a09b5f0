import { applyAccess, fetchLastPass } from '../access/apply';
import { startAudio } from '../audio/audio';
import { startBoards } from '../boards/start';
import { rig, startControls, type Rig } from '../controls/rig';
import { connectMenu, fillSlots } from '../menu/menu';
import { holdBuild, keepOffline } from '../offline/start';
import { mendImport, startProgress } from '../progress/start';
import { UiView } from '../ui/view';
import { Annex, type AnnexAssets } from './annex';
import { Game, type ModuleFactory, type OwnCalls } from './bridge';
import { showCrash, watchScriptErrors, type Wreck } from './crash';
import { element } from './dom';
import { downloadWasm, mismatch, type Asset } from './download';
import { asFailure, type Failure } from './failure';
import { FileInlet } from './files';
import type { Size } from './fit';
import { fullscreen, toggleFullscreen } from './fullscreen';
import { followInputDevice, keepKeyboard, listenToKeys, tamePointer } from './input';
import { watchInterruptions } from './interruptions';
import { Library } from './library';
import { showNotice, showProgress, showState } from './notice';
import { parting, showAddress } from './parting';
import { prefixOf, testing } from './prefix';
import { Session } from './session';
import { Stage } from './stage';
import { GameStorage, noStorage } from './storage';
import { installTestHook } from './test-hook';
import { WriterLock } from './writer-lock';

/** All that the shell knows of a game. */
export interface GameSetup {
  /** Prefixes its storage keys. */
  name: string;
  version: string;
  /** The keys of its games in progress, for when it crashes. */
  saves: readonly string[];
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
  /** Fetches the game's actions and its gamepad's buttons. */
  scheme: Rig['scheme'];
  /** Connects whatever input the game has beside presses and keys. */
  connect?: (session: Session, view: UiView) => void;
}

/** In the address while a tab reloads to take the game back, so that it does not ask a second time. */
const TAKE_OVER = '#here';

/** The library may shelter a save, so the game waits for it. But IndexedDB has been known never to answer. */
const LIBRARY_WAIT_MS = 4000;

function fail(failure: Failure, wreck: Wreck): void {
  showState('error');
  if (failure.kind === 'crash') showCrash(failure, wreck);
  else showNotice(failure.kind, { detail: failure.message });
}

async function becomeWriter(lock: WriterLock): Promise<void> {
  if (location.hash === TAKE_OVER) {
    showAddress(location.pathname + location.search);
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
      showAddress(TAKE_OVER);
      location.reload();
    },
  });
}

function connectInput(session: Session, view: UiView, inlet: FileInlet): void {
  inlet.onFile = (name, bytes, arrival) => {
    session.act((game) => {
      game.openFile(name, bytes, arrival);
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
  keepKeyboard();
  rig.session = session;
  tamePointer(element('shell-stage', HTMLElement));
}

async function launch(setup: GameSetup, wreck: Wreck): Promise<void> {
  const prefix = prefixOf(setup.name);
  applyAccess();
  startControls(setup.name, prefixOf('site'), setup.scheme);
  void holdBuild();
  const { touch } = followInputDevice();
  const compiled = await downloadWasm(setup.wasm, showProgress);

  const storage = new GameStorage(prefix, parting.withoutSaves ? noStorage : undefined);
  const lock = new WriterLock(prefix);
  storage.mayWrite = lock.mayWrite;
  let leave: (canSave: boolean) => void = () => undefined;
  lock.onLost = (canSave) => {
    leave(canSave);
    storage.close();
    showMovedAway();
  };
  await becomeWriter(lock);
  const shared = new GameStorage(prefixOf('site'));
  lock.barred = !(await mendImport(shared, prefixOf));

  const library = new Library(`${prefix}library`, lock.mayWrite);
  lock.lastWrites = () => library.settled();
  storage.library = library;
  Object.assign(wreck, { storage, library });
  await Promise.race([library.settled(), new Promise((resolve) => setTimeout(resolve, LIBRARY_WAIT_MS))]);
  const inlet = new FileInlet();
  const annex = new Annex(setup.annex);
  const audio = startAudio(setup.synthUrl, annex.arrival);
  const stage = new Stage(setup.scene, setup.fills);
  const view = new UiView(element('shell-ui', HTMLElement));
  const game = await Game.start(setup.createModule, compiled, stage.canvas, {
    storage,
    shared,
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
  wreck.game = game;

  const session = new Session(game, annex, stage, view, (failure) => {
    audio.stop();
    fail(failure, wreck);
  });
  watchScriptErrors((thrown) => {
    session.interrupt('closing', true); // the game itself is sound, and saves
    session.crash(thrown);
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
  view.onRender = fillSlots;
  connectMenu({ game: setup.name, session, audio });
  audio.onInterrupted = () => {
    for (const active of [true, false]) session.interrupt('soundLost', active);
  };
  setup.connect?.(session, view);
  if (testing) installTestHook(session, stage.canvas, audio, library);
  showState('ready');
  annex.start();
  keepOffline(setup.name, annex.arrival);
  void fetchLastPass(session, stage.canvas);
  session.start();
  startProgress({ name: setup.name, prefixOf, storage, library, lock });
  startBoards();
  watchInterruptions(stage.canvas, !setup.upright, (what, active) => {
    session.interrupt(what, active);
  });
}

/** Brings a game up in shell.html, or says why it cannot. */
export async function boot(setup: GameSetup): Promise<void> {
  const wreck: Wreck = { name: setup.name, version: setup.version, saves: setup.saves };
  try {
    await launch(setup, wreck);
  } catch (thrown) {
    fail(mismatch(setup.wasm, thrown) ?? asFailure(thrown, 'crash'), wreck);
  }
}
