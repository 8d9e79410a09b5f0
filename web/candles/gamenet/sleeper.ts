import { instantiateAlone } from '../../shell/standalone';
import type { Bytes } from './protocol';

/** gamenet::Network, but that it answers later. */
export type Network = (question: Float32Array) => Promise<Float32Array>;

/** Those of src/candles/gamenet/worker/module/exports.cpp. */
interface Exports {
  memory: WebAssembly.Memory;
  sleeper_layout(): bigint;
  sleeper_inbox(): number;
  sleeper_begin(): void;
  sleeper_turn(): void;
  sleeper_rehearse(): void;
  sleeper_ask(): number;
  sleeper_question(): number;
  sleeper_answer(): number;
  sleeper_answer_width(): number;
  sleeper_take(): void;
  sleeper_dreamt(): number;
  sleeper_dreamt_size(): number;
}

/** gamenet::Sleeper: the module that holds the state, the monster's mind, the decoding and the refusals. */
export class Sleeper {
  private constructor(private readonly module: Exports) {}

  static async start(bytes: Bytes): Promise<Sleeper> {
    return new Sleeper(await instantiateAlone<Exports>(await WebAssembly.compile(bytes)));
  }

  /** As a manifest writes it. */
  get layout(): string {
    return BigInt.asUintN(64, this.module.sleeper_layout()).toString(16).padStart(16, '0');
  }

  begin(beginning: Bytes): void {
    this.post(beginning);
    this.module.sleeper_begin();
  }

  async step(turn: Bytes, network: Network): Promise<Bytes> {
    const { module } = this;
    this.post(turn);
    module.sleeper_turn();
    await this.dream(network);
    return new Uint8Array(
      module.memory.buffer,
      module.sleeper_dreamt(),
      module.sleeper_dreamt_size(),
    ).slice();
  }

  /** One step of a game of its own, which takes the place of any other. */
  async rehearse(network: Network): Promise<void> {
    this.module.sleeper_rehearse();
    await this.dream(network);
  }

  private async dream(network: Network): Promise<void> {
    const { module } = this;
    for (let width = module.sleeper_ask(); width > 0; width = module.sleeper_ask()) {
      const answer = await network(this.floats(module.sleeper_question(), width));
      const wanted = module.sleeper_answer_width();
      if (answer.length !== wanted)
        throw new Error(`it answered with ${answer.length} numbers, not ${wanted}`);
      this.floats(module.sleeper_answer(), wanted).set(answer);
      module.sleeper_take();
    }
  }

  private post(message: Bytes): void {
    const inbox = this.module.sleeper_inbox();
    new Uint8Array(this.module.memory.buffer).set(message, inbox);
  }

  private floats(address: number, count: number): Float32Array {
    return new Float32Array(this.module.memory.buffer, address, count);
  }
}
