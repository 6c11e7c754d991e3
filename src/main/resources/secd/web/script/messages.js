import { button, byId, debounced, el } from "secd/dom.js";

const hideLater = debounced(7000, () => notify(""));

/** Shows a remark that passes. An empty one takes the last away. */
export function notify(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
  if (text) {
    hideLater();
  }
}

/** Shows a text in a dialog, ready to be copied by hand. */
export function present(explanation, text) {
  byId("to-copy-title").textContent = explanation;
  byId("to-copy-text").value = text;
  byId("to-copy").showModal();
  byId("to-copy-text").select();
}

/** A page without https, or in a frame, may be refused the clipboard. */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation);
  } catch {
    present("The browser does not let this page use the clipboard. Copy the text from here.", text);
  }
}

/** Asks for a change of the draft's fields. */
export const offer = (change) => dispatchEvent(new CustomEvent("offer", { detail: change }));

/**
 * The offers come first, so that long details cannot push them out of sight. With `goTo`, the
 * message's place is a link.
 */
export function messageView({ error, place, text, details, offers, heading }, goTo) {
  const where = goTo ? button(place, goTo, { className: "link" }) : place;
  const buttons = offers.map(({ label, change }) =>
    button(label, () => offer(change), { className: "offer" }),
  );
  return el(
    "div",
    { className: error ? "message error" : "message warning" },
    el("b", {}, heading ?? (error ? "Error " : "Warning ")),
    text,
    place && el("span", { className: "aside" }, " at ", where),
    el("div", {}, ...buttons),
    ...details.map((line) => el("div", { className: "detail" }, line)),
  );
}
