// A draft is the page's one document: a text, and all that gives it its meaning.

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

/** A first line such as "; notation: kogge", as what comes before the name, and the name. */
const DECLARATION =
  /^(\s*;[; \t\u00a0]*notation[; \t\u00a0]*:[ \t\u00a0]*)(\S+)(?=[ \t\u00a0]*(\n|$))/i;

/** The fields of a draft that `parts` have, the later winning, and no others. */
export function draftOf(...parts) {
  const all = Object.assign({}, ...parts);
  const draft = Object.fromEntries(
    Object.entries(BLANK).map(([field, blank]) => [field, all[field] ?? blank]),
  );
  return { ...draft, dialect: draft.dialect === "oxford" ? "oxford" : "book" };
}

/**
 * Makes a first line that names a notation agree with the draft's: the line decides if `textLeads`,
 * and else it is rewritten. `notations` has the name of each by its spelling.
 */
export function reconciled(draft, notations, textLeads) {
  const declared = DECLARATION.exec(draft.source)?.[2];
  if (!declared) {
    return draft;
  }
  const named = Object.keys(notations).find(
    (spelling) => notations[spelling].toLowerCase() === declared.toLowerCase(),
  );
  const isCourses = draft.notation.includes("("); // A notation file goes by any name that no other has.
  if (named === draft.notation || (named === undefined && isCourses)) {
    return draft;
  } else if (textLeads) {
    return { ...draft, notation: named ?? "" };
  }
  const name = (notations[draft.notation] ?? (isCourses ? "course" : draft.notation)).replace(
    /\s/g,
    "_",
  );
  return { ...draft, source: draft.source.replace(DECLARATION, (_, start) => start + name) };
}

export const extensionOf = (name) => name.match(/\.[^.]*$/)?.[0] ?? "";

export const stemOf = (name) => name.slice(0, name.length - extensionOf(name).length);
