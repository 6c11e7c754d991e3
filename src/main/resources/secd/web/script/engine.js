// The machine runs in a worker, so the page never freezes. Engine.java has the requests.

/** A slice of a move takes a fraction of this, unless single steps are slow. */
const MILLISECONDS_TO_ANSWER = 1500;

export class Engine {
  #script;
  #wasm;
  #worker;
  #waiting = new Map();
  #requests = 0;
  /** Whether the worker has been replaced since a run was last opened. */
  hasLostRun = false;

  constructor(script, wasm) {
    this.#script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#wasm = wasm;
    this.#start();
  }

  #start() {
    this.#worker = new Worker(this.#script);
    this.#worker.onmessage = ({ data: { id, answer, failure } }) => {
      const { resolve, reject } = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (failure === undefined) {
        resolve(JSON.parse(answer));
      } else {
        reject(new Error(`The engine has failed: ${failure}.`));
      }
    };
    this.#worker.onerror = () =>
      this.#waiting.forEach(({ reject }) => reject(new Error("The engine's worker does not run.")));
    this.#worker.postMessage({ wasm: this.#wasm });
  }

  ask(request, attachment = "") {
    const id = this.#requests++;
    this.#worker.postMessage({ id, request: JSON.stringify(request), attachment });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** As `ask`, but an answer that holds errors is thrown. */
  async demand(request, attachment) {
    const answer = await this.ask(request, attachment);
    if (answer.errors) {
      throw new Error(answer.errors[0].text);
    }
    return answer;
  }

  /** Replaces the worker if it does not soon answer what it is at. */
  interrupt() {
    const [id] = this.#waiting.keys();
    setTimeout(() => {
      if (this.#waiting.has(id)) {
        this.#worker.terminate();
        this.hasLostRun = true;
        const abandoned = [...this.#waiting.values()];
        this.#waiting.clear();
        this.#start();
        abandoned.forEach(({ reject }) => reject(new DOMException("Stopped.", "AbortError")));
      }
    }, MILLISECONDS_TO_ANSWER);
  }
}
