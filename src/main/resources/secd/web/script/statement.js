import { el } from "secd/dom.js";

/** What an exercise is about: the program, and each setting that its answers depend on. */
export function statementOf({ source, arguments: given, exercise, tailCalls, strategy }) {
  const aside = given && el("span", { className: "aside" }, `\nArguments: ${given}`);
  const program = el(
    "details",
    { open: exercise === "compile" || source.length < 300 },
    el("summary", {}, "Program"),
    el("pre", { id: "problem" }, source, aside),
  );
  const settings = [
    strategy && `It is compiled for call by ${strategy}.`,
    tailCalls &&
      exercise !== "compile" &&
      "Tail calls are on: a call that is the last thing in its function leaves D as it is.",
  ].filter(Boolean);
  return [program, ...settings.map((text) => el("p", { className: "message setting" }, text))];
}

/** A text, with the part from `from` to `to` marked. */
export function markedText(text, { from, to }) {
  const mark = el("mark", {}, text.slice(from, to));
  return el("code", {}, ...(from < 0 ? [text] : [text.slice(0, from), mark, text.slice(to)]));
}

export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
