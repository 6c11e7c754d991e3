// How an entry of the history says which program is shown, and at which step.

import { firstEntry } from "secd/address.js";
import { draftOf, isSameDraft } from "secd/draft.js";
import { changesIn, givenFields, wholeFields, wholeNumber } from "secd/link.js";
import { notify } from "secd/messages.js";
import { keptSnapshot } from "secd/storage.js";

/**
 * The entry of a workbench. A program that came with the page is only named, and a handout as it
 * was written needs no fields at all.
 */
export function entryOf({ draft, step, origin: { isOwn, given, snapshot } }, data) {
  const isHandout = given && data.draft && isSameDraft(draft, data.draft) && step === data.step;
  const fields = given ? givenFields(draft, step, given) : wholeFields(draft, step);
  return {
    fields: snapshot || isHandout ? {} : fields,
    state: {
      own: isOwn && draft.name,
      snapshot: snapshot?.key,
      step,
      input: snapshot && draft.input,
      edition: (isOwn || given) && data.edition,
    },
  };
}

/** The reverse of `entryOf`: a draft, its step and its origin. */
export async function programAt(entry, data, catalogue, shelf) {
  const { fields, state } = entry;
  const own = shelf.get(state.own);
  const given = catalogue.given(fields.program);
  const first = catalogue.given(data.draft?.name ?? data.firstExample);
  const stored = state.snapshot && (await keptSnapshot(state.snapshot).catch(() => null));
  if (entry === firstEntry && data.edition && state.edition && state.edition !== data.edition) {
    notify(own ? `This handout has changed. Your ${own.name} is under Programs.` : "");
    return { draft: first, step: data.step, origin: { given: first } };
  } else if (stored) {
    const draft = draftOf({ name: stored.name, input: state.input });
    return { draft, step: state.step, origin: { snapshot: { ...stored, key: state.snapshot } } };
  } else if (own) {
    return { draft: own, step: state.step, origin: { isOwn: true } };
  } else if (given || "source" in fields) {
    const draft = draftOf(given, changesIn(fields));
    const namesake = !given && shelf.get(draft.name);
    const origin = namesake && isSameDraft(namesake, draft) ? { isOwn: true } : { given };
    return { draft, step: wholeNumber(fields.step, 0), origin };
  }
  const last = !data.draft && shelf.get(shelf.last);
  return last
    ? { draft: last, step: 0, origin: { isOwn: true } }
    : { draft: first, step: data.step, origin: { given: first } };
}
