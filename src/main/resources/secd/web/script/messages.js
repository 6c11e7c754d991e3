import { byId, debounced, el } from "secd/dom.js";

const hideLater = debounced(7000, () => notify(""));

/** Shows a remark, which passes unless it `stays`. An empty one takes the last away. */
export function notify(text, stays = false) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
  if (text && !stays) {
    hideLater();
  }
}

/** `accept` is given the change of settings of an offer that is clicked. */
export function messageView({ error, place, text, details, offers }, accept) {
  return el(
    "div",
    { className: error ? "message error" : "message warning" },
    el("b", {}, error ? "Error " : "Warning "),
    text,
    place && el("span", { className: "aside" }, ` at ${place}`),
    ...details.map((line) => el("div", { className: "detail" }, line)),
    ...offers.map(({ label, change }) => el("button", { className: "offer", onclick: () => accept(change) }, label)),
  );
}
