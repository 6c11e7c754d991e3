import { byId, el, refill } from "secd/dom.js";
import { messageView, notify } from "secd/messages.js";

/** The rule that applies next, in letters and then with its values; or else how the run ends. */
export function showRule({ state: { rule, result, halted, fault, step }, extent }, player) {
  const output = extent.output.filter((piece) => piece.step < step).map((piece) => piece.text);
  const isMidStep = player.watchesCollection && fault.length === 0;
  const accept = (change) => dispatchEvent(new CustomEvent("offer", { detail: change }));
  refill(byId("rule"), [
    isMidStep && el("p", { className: "outcome aside" }, `In the middle of the step that leads to step ${step}, the cells have run out.`),
    !isMidStep && rule && ruleView(rule, fault.length > 0),
    ...fault.map((message) => messageView(message, accept)),
    !isMidStep && result !== null && outcome(halted ? "result" : "so-far", halted ? "Result" : "So far", result),
    output.length > 0 && outcome("output", "Output", output.join("")),
  ]);
}

function outcome(id, label, text) {
  const copy = () => navigator.clipboard.writeText(text).then(() => notify("Copied."), (error) => notify(error.message));
  return el("div", { className: "outcome" }, el("b", {}, label), el("output", { id }, text), el("button", { className: "link", onclick: copy }, "Copy"));
}

function ruleView({ name, before, after, condition }, faults) {
  const sides = (isFilled) => [side(before, isFilled), el("span", { className: "to" }, " → "), after && side(after, isFilled)];
  const remark = el("span", { className: "remark" }, condition);
  return el(
    "div",
    { className: "rule" },
    el("b", { id: "mnemonic" }, name),
    el("p", { className: "letters" }, ...sides(false), " ", condition && remark),
    !faults && el("p", { className: "filled" }, ...(after ? sides(true) : [side(before, true)])),
  );
}

function side(parts, isFilled) {
  const view = ({ text, isVariable, value }) => {
    if (isFilled && value !== null) {
      return el("mark", { title: text }, value);
    }
    return isVariable ? el("var", {}, text) : text;
  };
  return el("span", {}, ...parts.map(view));
}
