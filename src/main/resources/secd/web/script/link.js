// A link holds a draft and a step after its #, a part that browsers send to no server.

import { BLANK } from "secd/draft.js";

export const pageAddress = () => location.href.split("#")[0];

export const linkWith = (fields) => `${pageAddress()}#${new URLSearchParams(fields)}`;

/** The fields of a link that holds the whole of a draft. */
export function wholeFields(draft, step) {
  return Object.fromEntries(
    Object.entries({ step, ...draft }).filter(([name, value]) => value || name === "source"),
  );
}

/** The fields that name a program which came with the page, and say what has been changed. */
export function givenFields(draft, step, given) {
  const changes = Object.entries(draft).filter(([name, value]) => value !== given[name]);
  return { program: given.name, ...(step ? { step } : {}), ...Object.fromEntries(changes) };
}

export const linkedFields = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export const wholeNumber = (text, otherwise) =>
  /^\d{1,15}$/.test(text) ? Number(text) : otherwise;

/** Those of a draft's fields that a link gives. */
export function changesIn(fields) {
  const names = Object.keys(BLANK).filter((name) => name in fields);
  return Object.fromEntries(
    names.map((name) => [
      name,
      BLANK[name] === false ? String(fields[name]) === "true" : fields[name],
    ]),
  );
}
