// A draft is the page's one document: a text, and all that gives it its meaning.

export const BLANK = {
  name: "program",
  source: "",
  arguments: "",
  input: "",
  dialect: "book",
  notation: "",
  strategy: "",
  cells: "",
  objectCode: false,
  tailCalls: false,
  withoutW: false,
  gcStress: false,
};

/** The strategies other than call by value, for which a draft's is empty. */
const STRATEGIES = ["need", "name"];

/**
 * A line such as "; notation: kogge" that comes after `above`, as all that precedes the name, and
 * the name. `Header.java` reads the same lines.
 */
function headerLine(above, start, name) {
  return new RegExp(String.raw`^(${above}${start})(${name})(?=[ \t\u00a0]*(\n|$))`, "i");
}

const lineStart = (key) => String.raw`\s*;[; \t\u00a0]*${key}[; \t\u00a0]*:[ \t\u00a0]*`;
const NOTATION_LINE = headerLine(
  `(?:${lineStart("strategy")}.*\n)?`,
  lineStart("notation"),
  "\\S+",
);
const STRATEGY_LINE = headerLine(
  String.raw`(?:\s*;.*\n)*?`,
  `${lineStart("strategy")}(?:(?:call[ -])?by[ -])?`,
  "value|need|name",
);

/** A draft's notation is a built-in name, or else the text of a notation file. */
export const isNotationFile = (notation) => /[(\n]/.test(notation);

/** The fields of a draft that `parts` have, the later winning, and no others. */
export function draftOf(...parts) {
  const all = Object.assign({}, ...parts);
  const draft = Object.fromEntries(
    Object.entries(BLANK).map(([field, blank]) => [field, all[field] ?? blank]),
  );
  const dialect = draft.dialect === "oxford" ? "oxford" : "book";
  return { ...draft, dialect, strategy: STRATEGIES.includes(draft.strategy) ? draft.strategy : "" };
}

/**
 * Makes the lines that name a notation and a strategy agree with the draft's fields. Where
 * `textLeads(field)` the line decides, and else it is rewritten. `notations` has the name of each
 * notation by its spelling.
 */
export function reconciled(draft, notations, textLeads) {
  return withStrategy(withNotation(draft, notations, textLeads("notation")), textLeads("strategy"));
}

function withStrategy(draft, textLeads) {
  const declared = STRATEGY_LINE.exec(draft.source)?.[2].toLowerCase();
  if (!declared || declared === (draft.strategy || "value")) {
    return draft;
  }
  const name = draft.strategy || "value";
  return textLeads
    ? draftOf(draft, { strategy: declared })
    : { ...draft, source: draft.source.replace(STRATEGY_LINE, (_, start) => start + name) };
}

function withNotation(draft, notations, textLeads) {
  const declared = NOTATION_LINE.exec(draft.source)?.[2];
  if (!declared) {
    return draft;
  }
  const named = Object.keys(notations).find(
    (spelling) => notations[spelling].toLowerCase() === declared.toLowerCase(),
  );
  // A notation file goes by any name that no other has.
  const isCourses = isNotationFile(draft.notation);
  if (named === draft.notation || (named === undefined && isCourses)) {
    return draft;
  } else if (textLeads) {
    return { ...draft, notation: named ?? "" };
  }
  const known = notations[draft.notation] ?? (isCourses ? "course.notation" : draft.notation);
  const name = known.replace(/\s/g, "_");
  return { ...draft, source: draft.source.replace(NOTATION_LINE, (_, start) => start + name) };
}

/** A dot in a name such as "Ex 1.2" starts no extension. `Draft.java` has the same rule. */
export const extensionOf = (name) => name.match(/\.([a-z]{3,4}|ss)$/i)?.[0] ?? "";

export const stemOf = (name) => name.slice(0, name.length - extensionOf(name).length);

export const isSameDraft = (one, other) =>
  Object.keys(BLANK).every((field) => one[field] === other[field]);
