// Every view builds its elements here, from nodes and plain text, so a user's text is never markup.

export const byId = (id) => document.getElementById(id);

/** An element with properties, and children of which the false ones are left out. */
export function el(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

export const classes = (...names) => names.filter(Boolean).join(" ");

export const grouped = (number) => number.toLocaleString("en-US");

export const count = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;

/** The whole number in a field, which may be written with commas; null if there is none. */
export function numberIn(input) {
  const digits = input.value.replace(/[,\s]/g, "");
  return /^\d{1,15}$/.test(digits) ? Number(digits) : null;
}

export function button(label, onclick, properties = {}) {
  return el("button", { type: "button", onclick, ...properties }, label);
}

/** Replaces the children, and keeps the scroll position and the place of the focus. */
export function refill(parent, children) {
  const focusable = () => [...parent.querySelectorAll("button, input")];
  const focused = focusable().indexOf(document.activeElement);
  const { scrollTop, scrollLeft } = parent;
  parent.replaceChildren(...children.filter(Boolean));
  parent.scrollTo(scrollLeft, scrollTop);
  focusable()[focused]?.focus({ preventScroll: true });
}

/** Scrolls `frame`, and nothing around it, just enough to show `element`. */
export function reveal(element, frame) {
  const inner = element.getBoundingClientRect();
  const outer = frame.getBoundingClientRect();
  const margin = inner.height;
  frame.scrollTop +=
    Math.min(0, inner.top - margin - outer.top) + Math.max(0, inner.bottom + margin - outer.bottom);
  frame.scrollLeft +=
    inner.width < outer.width / 2
      ? Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right)
      : 0;
}

/**
 * Brings what an action has changed onto the screen. If another panel is enlarged, the element's
 * panel takes its place.
 */
export function bringIntoView(element) {
  const enlarged = document.querySelector(".enlarged");
  const panel = element.closest("main .panel");
  if (enlarged && panel && panel !== enlarged) {
    enlarged.classList.remove("enlarged");
    panel.classList.add("enlarged");
    dispatchEvent(new Event("resize"));
  }
  element.scrollIntoView({ block: "nearest" });
}

/** The listener runs in the next frame, so it may change sizes itself. */
export function onResize(element, listener) {
  new ResizeObserver(() => requestAnimationFrame(listener)).observe(element);
}

/** Whether the keys go to a field of text, which must then keep its place and the focus. */
export const isTyping = () => document.activeElement.matches("input:not([type]), textarea");

/** `work`, put off until the calls pause. The result's `cancel` drops a call that is waiting. */
export function debounced(milliseconds, work) {
  let timer;
  const cancel = () => clearTimeout(timer);
  const call = (...values) => {
    cancel();
    timer = setTimeout(work, milliseconds, ...values);
  };
  return Object.assign(call, { cancel });
}

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
