import { byId, el, refill } from "secd/dom.js";
import { messageView } from "secd/messages.js";

const VARIABLE = /(\b[a-z][12tfx]?\b'?)/;

/** The rule that applies next, in letters and then with its values; or else how the run ends. */
export function showRule({ state: { rule, result, fault, step }, extent }) {
  const output = extent.output.filter((atom) => atom.step < step).map((atom) => atom.text);
  refill(byId("rule"), [
    rule && ruleView(rule, fault.length > 0),
    ...fault.map(messageView),
    result !== null && outcome("result", "Result", result),
    output.length > 0 && outcome("output", "Output", output.join("")),
  ]);
}

function outcome(id, label, text) {
  return el("div", { className: "outcome" }, el("b", {}, label), el("output", { id }, text));
}

function ruleView({ mnemonic, text, before, after }, faults) {
  const [, left, right, remark] = text.match(/^(.*?) -> (.*?)(?:(?:, |(?= if ))(.*))?$/);
  const sides = (leftValues, rightValues) => [
    side(left, leftValues),
    el("span", { className: "to" }, " → "),
    side(right, rightValues),
  ];
  return el(
    "div",
    { className: "rule" },
    el("b", { id: "mnemonic" }, mnemonic),
    el("p", { className: "letters" }, ...sides({}, {}), " ", remark && el("span", { className: "remark" }, remark)),
    !faults && el("p", { className: "filled" }, ...sides(before, after)),
  );
}

/** Splitting at a group leaves the variables at the odd places. */
function side(pattern, values) {
  const view = (name) => (name in values ? el("mark", { title: name }, values[name]) : el("var", {}, name));
  return el("span", {}, ...pattern.split(VARIABLE).map((part, index) => (index % 2 ? view(part) : part)));
}
