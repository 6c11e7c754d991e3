// A link holds a draft and a step after its #, a part that browsers send to no server.

export const BLANK = {
  name: "program",
  source: "",
  arguments: "",
  input: "",
  dialect: "book",
  notation: "",
  cells: "",
  objectCode: false,
  tailCalls: false,
  withoutW: false,
  gcStress: false,
};

export const pageAddress = () => location.href.split("#")[0];

export function linkTo(draft, step) {
  const fields = Object.entries({ step, ...draft }).filter(([name, value]) => value || name === "source");
  return `${pageAddress()}#${new URLSearchParams(fields)}`;
}

/** The draft and the step in the page's address; null if it has none. */
export function linked() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("source")) {
    return null;
  }
  const valueOf = (name, blank) => (blank === false ? fields.get(name) === "true" : (fields.get(name) ?? blank));
  const draft = Object.fromEntries(Object.entries(BLANK).map(([name, blank]) => [name, valueOf(name, blank)]));
  return { draft, step: /^\d{1,15}$/.test(fields.get("step")) ? Number(fields.get("step")) : 0 };
}
