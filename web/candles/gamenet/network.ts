import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { Bytes } from './protocol';
import type { Network } from './sleeper';

/** Builds a model in ONNX Runtime. It is given the runtime's bytes, so it fetches nothing itself. */
export async function buildNetwork(runtime: Bytes, model: Bytes): Promise<Network> {
  env.wasm.wasmBinary = runtime;
  env.wasm.numThreads = 1; // G-WEB-6: more would need the page to be isolated
  const session = await InferenceSession.create(model, { executionProviders: ['wasm'] });
  delete env.wasm.wasmBinary;

  return async (question) => {
    const { answer } = await session.run({ question: new Tensor('float32', question, [1, question.length]) });
    if (!(answer?.data instanceof Float32Array)) throw new Error('it has no output "answer" of floats');
    return answer.data;
  };
}
