import { Delivery, type Sources } from './delivery';
import type { Bytes, Loading, Order, Report } from './protocol';
import type { Network, Sleeper } from './sleeper';
import { detailOf, explained, Trouble } from './trouble';

/** G-WEB-5. */
const WARM_UP_STEPS = 3;
/** Each report makes the page lay out its controls. */
const PROGRESS_EVERY_MS = 100;

type Game = Pick<Sleeper, 'layout' | 'begin' | 'step' | 'rehearse'>;

export interface Means {
  sources: Sources;
  startSleeper: (module: Bytes) => Promise<Game>;
  buildNetwork: (runtime: Bytes, model: Bytes) => Promise<Network>;
  report: (report: Report) => void;
}

/** What the worker does with the page's orders: one at a time, and none after a failure. */
export class Service {
  private queue = Promise.resolve();
  private failed = false;
  private loaded: { sleeper: Game; network: Network } | undefined;
  private untold: Partial<Loading> = {};
  private toldAt = -Infinity;

  constructor(private readonly means: Means) {}

  obey(order: Order): Promise<void> {
    this.queue = this.queue.then(async () => {
      if (this.failed) return;
      try {
        if (order.kind === 'load') await explained('GameNet could not load', () => this.load(order.model));
        else await explained('The network failed', () => this.play(order));
      } catch (thrown) {
        this.failed = true;
        this.tell({ phase: 'failed', cause: thrown instanceof Trouble ? thrown.message : detailOf(thrown) });
      }
    });
    return this.queue;
  }

  /** The small module comes before the large files, so that a model that does not fit it costs little. */
  private async load(name: string): Promise<void> {
    const { sources, startSleeper, buildNetwork } = this.means;
    this.tell({ phase: 'downloading' });
    const delivery = new Delivery(sources, (change) => this.tell(change));
    const manifest = await delivery.manifest(name);
    const sleeper = await startSleeper(await delivery.module());
    if (manifest.layout !== sleeper.layout) {
      throw new Trouble(
        `The model "${name}" was trained for another version of the game: ` +
          `its layout is ${manifest.layout}, and this version's is ${sleeper.layout}.`,
      );
    }
    const model = await delivery.model(name, manifest);
    const runtime = await delivery.runtime();

    this.tell({ phase: 'building' });
    const network = await explained(`The model "${name}" could not be built`, () =>
      buildNetwork(runtime, model),
    );

    this.tell({ phase: 'warmingUp' });
    await explained(`The model "${name}" does not work`, async () => {
      for (let step = 0; step < WARM_UP_STEPS; step += 1) await sleeper.rehearse(finiteOnly(network));
    });
    this.loaded = { sleeper, network };
    this.tell({ phase: 'ready' });
  }

  private async play(order: Exclude<Order, { kind: 'load' }>): Promise<void> {
    if (!this.loaded) throw new Error('no model is loaded');
    const { sleeper, network } = this.loaded;
    if (order.kind === 'begin') {
      sleeper.begin(order.beginning);
      return;
    }
    const start = performance.now();
    const dreamt = await sleeper.step(order.turn, network);
    this.means.report({ kind: 'dreamt', game: order.game, dreamt, milliseconds: performance.now() - start });
  }

  private tell(change: Partial<Loading>): void {
    Object.assign(this.untold, change);
    const now = performance.now();
    if (!change.phase && !change.totalBytes && now - this.toldAt < PROGRESS_EVERY_MS) return;
    this.means.report({ kind: 'loading', change: this.untold });
    this.untold = {};
    this.toldAt = now;
  }
}

/** The decoding survives any answer, so a model of broken weights would otherwise pass for a frozen house. */
function finiteOnly(network: Network): Network {
  return async (question) => {
    const answer = await network(question);
    if (!answer.every(Number.isFinite)) throw new Error('its answers are not all numbers');
    return answer;
  };
}
