import { bringIntoView, byId, el, grouped, isTyping, refill } from "secd/dom.js";
import { copy, messageView, offer } from "secd/messages.js";

/** The rule that applies next, in letters and then with its values; or else how the run ends. */
export function ruleBar(player) {
  const asking = moreInput();
  player.onShow(({ state, collection, isCollecting }) => {
    const { rule, result, halted, inputEnded, fault, step, output } = state;
    const isMidStep = isCollecting && fault.length === 0;
    const [wasAsking, wasAtFault] = [asking.isConnected, byId("rule").querySelector(".error")];
    refill(byId("rule"), [
      isMidStep && collectingView(step, collection),
      !isMidStep && rule && ruleView(rule, fault.length > 0),
      ...fault.map((message) => messageView(message)),
      !isMidStep && inputEnded && asking,
      !isMidStep && !inputEnded && resultView(result, halted),
    ]);
    showOutput(output);
    const error = byId("rule").querySelector(".error");
    if (asking.isConnected && !wasAsking && !isTyping()) {
      bringIntoView(asking);
      byId("more-input").focus();
    } else if (error && !wasAtFault && !isCollecting && !isTyping()) {
      bringIntoView(error);
    }
  });
}

function resultView(result, halted) {
  if (result) {
    return outcome(halted ? "result" : "so-far", halted ? "Result" : "So far", result);
  }
  return halted && el("p", { className: "outcome aside" }, "The run has ended, with no value.");
}

function collectingView(step, { isFull }) {
  const cause = isFull
    ? "the cells have run out"
    : "a cell is needed, and every allocation collects first";
  const text = `In the middle of the step that leads to step ${grouped(step)}, ${cause}.`;
  return el("p", { className: "outcome aside" }, text);
}

/** The output has a box of its own, which follows its last line. */
function showOutput(text) {
  if (text !== (byId("output")?.textContent ?? "")) {
    refill(byId("written"), [text && outcome("output", "Output", text)]);
    byId("output")?.scrollTo(0, byId("output").scrollHeight);
  }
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
    field.value = "";
  };
  const parts = [el("b", {}, "The input has ended"), field, el("button", {}, "Read on")];
  return el("form", { className: "outcome", onsubmit }, ...parts);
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
