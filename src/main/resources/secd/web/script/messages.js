import { byId, debounced, el } from "secd/dom.js";

const hideLater = debounced(7000, () => notify(""));

/** Shows a passing remark; an empty one takes the last away. */
export function notify(text) {
  Object.assign(byId("notice"), { textContent: text, hidden: !text });
  if (text) {
    hideLater();
  }
}

export function messageView({ error, place, text, details }) {
  return el(
    "div",
    { className: error ? "message error" : "message warning" },
    el("b", {}, error ? "Error " : "Warning "),
    text,
    place && el("span", { className: "aside" }, ` at ${place}`),
    ...details.map((line) => el("div", { className: "detail" }, line)),
  );
}
