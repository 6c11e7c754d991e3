import { byId, el, refill } from "secd/dom.js";
import { copy, messageView, offer } from "secd/messages.js";

/** The rule that applies next, in letters and then with its values; or else how the run ends. */
export function showRule({
  state: { rule, result, halted, inputEnded, fault, step },
  extent,
  isCollecting,
}) {
  const output = extent.output.filter((piece) => piece.step < step).map((piece) => piece.text);
  const isMidStep = isCollecting && fault.length === 0;
  refill(byId("rule"), [
    isMidStep &&
      el(
        "p",
        { className: "outcome aside" },
        `In the middle of the step that leads to step ${step}, the cells have run out.`,
      ),
    !isMidStep && rule && ruleView(rule, fault.length > 0),
    ...fault.map(messageView),
    !isMidStep && inputEnded && moreInput(),
    !isMidStep &&
      result !== null &&
      outcome(halted ? "result" : "so-far", halted ? "Result" : "So far", result),
    output.length > 0 && outcome("output", "Output", output.join("")),
  ]);
}

function moreInput() {
  const field = el("input", {
    id: "more-input",
    ariaLabel: "More input",
    placeholder: "more input",
    spellcheck: false,
  });
  const onsubmit = (event) => {
    event.preventDefault();
    offer({ input: `${byId("input").value} ${field.value}`.trim() });
  };
  return el(
    "form",
    { className: "outcome", onsubmit },
    el("b", {}, "The input has ended"),
    field,
    el("button", {}, "Read on"),
  );
}

function outcome(id, label, text) {
  const button = el("button", { className: "link", onclick: () => copy(text, "Copied.") }, "Copy");
  return el(
    "div",
    { className: "outcome" },
    el("b", {}, label),
    el("output", { id }, text),
    button,
  );
}

export function ruleView({ name, before, after, condition }, isInLettersOnly) {
  const sides = (isFilled) => [
    side(before, isFilled),
    el("span", { className: "to" }, " → "),
    after && side(after, isFilled),
  ];
  const remark = el("span", { className: "remark" }, condition);
  return el(
    "div",
    { className: "rule" },
    el("b", { className: "mnemonic" }, name),
    el("p", { className: "letters" }, ...sides(false), " ", condition && remark),
    !isInLettersOnly &&
      el("p", { className: "filled" }, ...(after ? sides(true) : [side(before, true)])),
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
