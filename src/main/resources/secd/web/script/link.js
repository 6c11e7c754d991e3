// A link holds a draft and a step after its #, a part that browsers send to no server.

const TEXTS = { name: "program", source: "", arguments: "", dialect: "book" };
const FLAGS = ["objectCode", "tailCalls", "withoutW"];

export function linkTo(draft, step) {
  const fields = Object.entries({ step, ...draft }).filter(([, value]) => value);
  return `${location.origin}/#${new URLSearchParams(fields)}`;
}

/** The draft and the step in the page's address; null if it has none. */
export function linked() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("source")) {
    return null;
  }
  const number = (name) => (/^\d{1,15}$/.test(fields.get(name)) ? Number(fields.get(name)) : 0);
  const draft = Object.fromEntries([
    ...Object.entries(TEXTS).map(([name, otherwise]) => [name, fields.get(name) ?? otherwise]),
    ...FLAGS.map((name) => [name, fields.get(name) === "true"]),
    ["cells", number("cells")],
  ]);
  return { draft, step: number("step") };
}
