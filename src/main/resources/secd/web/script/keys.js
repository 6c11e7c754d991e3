import { byId, el } from "secd/dom.js";

const NAMES = {
  ArrowRight: "→",
  ArrowLeft: "←",
  " ": "Space",
  PageDown: "Page Down",
  PageUp: "Page Up",
};
const actions = new Map();

/** Gives a key an action, and a line in the list of keys. A capital letter means Shift. */
export function bindKey(key, description, action) {
  actions.set(key, action);
  const name = /^[A-Z]$/.test(key)
    ? `Shift+${key}`
    : key.replace(/^[a-z]$/, (it) => it.toUpperCase());
  const list = byId("keys").querySelector("dl");
  list.append(
    el("div", {}, el("dt", {}, el("kbd", {}, NAMES[key] ?? name)), el("dd", {}, description)),
  );
}

// A control that was tabbed to keeps its keys. One that was clicked hands them back to the machine.
let isTabbing = false;
document.addEventListener("pointerdown", () => (isTabbing = false));
document.addEventListener("change", ({ target }) => {
  if (
    target.matches("#step, #window") ||
    (!isTabbing && target.matches("select, [type=checkbox]"))
  ) {
    target.blur();
  }
});

/** Whether the open dialog, or the element that has the focus, has its own use for the key. */
function isTaken({ target, key }) {
  if (document.querySelector("dialog[open], .practising")) {
    return true;
  } else if (target.matches("#more-input:placeholder-shown")) {
    return !/^(Arrow|Page|Home|End)/.test(key); // It takes the focus unasked.
  } else if (target.matches("button, summary, [type=checkbox]")) {
    return key === " " && isTabbing;
  }
  return target.matches("select") ? isTabbing : target.matches("input:not([type=range]), textarea");
}

document.addEventListener("keydown", (event) => {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.defaultPrevented;
  const isLetter = /^[a-z]$/i.test(event.key);
  const key = isLetter ? event.key[event.shiftKey ? "toUpperCase" : "toLowerCase"]() : event.key;
  if (
    key === "Escape" ||
    (key === "Enter" && event.target.matches("input:not([type], #task *, #rule *)"))
  ) {
    document.activeElement.blur();
  } else if (key === "Tab") {
    isTabbing = true;
  } else if (isPlain && actions.has(key) && !isTaken(event)) {
    event.preventDefault();
    actions.get(key)();
  }
});
