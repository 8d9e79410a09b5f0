/**
 * The page's sound. It starts at the first gesture, sleeps while the page is hidden or the game's sound is
 * switched off, and tries again at each later gesture if anything went wrong. No failure reaches the game.
 */
import { access } from '../access/settings';
import { fadersFor } from './desk';
import { NO_READING, switchIn, type LaterCues, type Reading } from './protocol';
import { Speaker } from './speaker';

/** Browsers differ on which of these count as a gesture. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'] as const;
/** Time for the last sounds to fade before the device is released. */
const SWITCH_OFF_MS = 600;
/** Spares a failing browser or network a new attempt at every key press. */
const RETRY_MS = 3000;

export interface AudioProbe extends Reading {
  /** `unsupported`, `waiting` (for a gesture, or for sound to be on), `starting`, `failed`, or the context's. */
  readonly state: string;
}

export interface Audio {
  /** Called when a call or a locked screen takes the sound away. */
  onInterrupted: (() => void) | undefined;
  /** Why nothing that is posted will be heard, if that is known. */
  readonly silence: 'off' | 'unsupported' | 'failed' | undefined;
  /** Sends a batch of messages to the synthesiser. The floats are copied. */
  post(floats: Float32Array): void;
  probe(): Promise<AudioProbe>;
  /** Ends all sound for good. */
  stop(): void;
}

async function download(url: string, cache: RequestCache): Promise<ArrayBuffer> {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url} answered ${String(response.status)}`);
  return response.arrayBuffer();
}

/** On an iPhone only a `playback` session is heard with the silent switch on; it also stops other music. */
function claimAudioSession(wanted: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = wanted ? 'playback' : 'auto';
}

class PageAudio implements Audio {
  onInterrupted: (() => void) | undefined;
  private readonly supported = typeof AudioContext !== 'undefined';
  private readonly wasmUrl: string;
  private readonly laterCues: Promise<LaterCues | undefined>;
  private wasm: Promise<ArrayBuffer> | undefined;
  private speaker: Speaker | undefined;
  private lastAttempt = -Infinity;
  private gestured = false;
  private switchedOn = false;
  private stopped = false;

  constructor(wasmUrl: string, laterCues: Promise<LaterCues | undefined>) {
    this.wasmUrl = wasmUrl;
    this.laterCues = laterCues;
    if (!this.supported) return;
    const onGesture = (): void => {
      this.gestured = true;
      this.wake();
    };
    for (const gesture of GESTURES)
      window.addEventListener(gesture, onGesture, { capture: true, passive: true });
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.speaker?.suspend();
      else this.wake();
    });
    access.subscribe((settings) => this.speaker?.setFaders(fadersFor(settings)));
  }

  get silence(): Audio['silence'] {
    if (!this.supported) return 'unsupported';
    if (!this.switchedOn) return 'off';
    return this.speaker?.state === 'failed' ? 'failed' : undefined;
  }

  post(floats: Float32Array): void {
    if (!this.supported) return;
    const on = switchIn(floats);
    if (on !== undefined && on !== this.switchedOn) this.switchTo(on);
    this.speaker?.post(floats.slice());
  }

  async probe(): Promise<AudioProbe> {
    const reading = (await this.speaker?.read()) ?? NO_READING;
    return { state: this.speaker?.state ?? (this.supported ? 'waiting' : 'unsupported'), ...reading };
  }

  stop(): void {
    this.stopped = true;
    this.speaker?.close();
  }

  private switchTo(on: boolean): void {
    this.switchedOn = on;
    if (on) {
      void this.load();
      this.wake();
      return;
    }
    setTimeout(() => {
      if (this.switchedOn) return;
      this.speaker?.suspend();
      claimAudioSession(false);
    }, SWITCH_OFF_MS);
  }

  /** A failed download is forgotten, so that the next attempt fetches again, past the browser's cache. */
  private load(): Promise<ArrayBuffer> {
    if (!this.wasm) {
      this.wasm = download(this.wasmUrl, this.speaker ? 'reload' : 'default');
      this.wasm.catch(() => (this.wasm = undefined));
    }
    return this.wasm;
  }

  private wake(): void {
    if (this.stopped || !this.gestured || !this.switchedOn || document.hidden) return;
    try {
      claimAudioSession(true);
      if (!this.speaker || this.speaker.broken) this.replaceSpeaker();
      this.speaker?.resume();
    } catch (error) {
      console.warn('Playing on without sound:', error);
    }
  }

  private replaceSpeaker(): void {
    if (performance.now() - this.lastAttempt < RETRY_MS) return;
    this.lastAttempt = performance.now();
    if (this.speaker?.state === 'failed') this.wasm = undefined; // it may have been cut short
    this.speaker?.close();
    this.speaker = new Speaker(this.load(), this.laterCues, () => this.onInterrupted?.());
    this.speaker.setFaders(fadersFor(access.get()));
  }
}

/** Call once. `wasmUrl` is the game's synthesiser, which plays its first cues without waiting for the later. */
export function startAudio(wasmUrl: string, laterCues: Promise<LaterCues | undefined>): Audio {
  return new PageAudio(wasmUrl, laterCues);
}
