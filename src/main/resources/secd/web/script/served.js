// A run on the server. See handout.js for the other source of states.

const GONE = 410;

async function post(path, fields) {
  const response = await fetch(path, { method: "POST", body: new URLSearchParams(fields) }).catch(() => {
    throw new Error("The server does not answer. Is secd serve still running?");
  });
  if (!response.ok) {
    throw Object.assign(new Error(await response.text()), { status: response.status });
  }
  return response;
}

export class ServedRun {
  #request;
  #id;

  /** `request` is a draft, or the name and text of a snapshot. */
  constructor(request) {
    this.#request = request;
  }

  /** Gives the outline of the run, or else errors. The server may forget the run `replaced`. */
  async open(replaced) {
    const opened = await (await post("open", { ...this.#request, run: replaced?.#id ?? "" })).json();
    this.#id = opened.run;
    return opened;
  }

  async show(query) {
    return (await this.#ask("state", query)).json();
  }

  async lastWrite(step, cell) {
    return (await this.#ask("written", { step, cell })).json();
  }

  async snapshot(step) {
    return (await this.#ask("snapshot", { step })).blob();
  }

  async postScript() {
    return (await post("postscript", this.#request)).blob();
  }

  /** The machine is deterministic, so a run that the server has dropped is just opened again. */
  async #ask(path, fields) {
    try {
      return await post(path, { ...fields, run: this.#id });
    } catch (error) {
      if (error.status !== GONE) {
        throw error;
      }
      await this.open();
      return post(path, { ...fields, run: this.#id });
    }
  }
}
