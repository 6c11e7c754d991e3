// Runs in the worker, after TeaVM's runtime. The first message is the engine; the rest ask it.

let engine;

self.onmessage = async ({ data: { wasm, id, request, attachment } }) => {
  if (wasm) {
    engine = TeaVM.wasmGC.load(wasm);
    return;
  }
  try {
    self.postMessage({ id, answer: (await engine).exports.answer(request, attachment) });
  } catch (error) {
    self.postMessage({ id, failure: String(error?.message ?? error) });
  }
};
