// Lisp's usual indentation: a body goes two columns in, and operands line up under the first.

const TOKEN = /;.*|"(?:\\.|[^"\\])*"|#\\.[^\s()[\]]*|[()[\]]|[^\s()[\];]+/g;

/** The forms that have a body. */
const HAS_BODY = /^(lambda|let.*|def.*|when|unless|begin|do|case.*|syntax-rules|rule|form)$/i;

/** The column at which a line starts if `text` comes before it. */
export function indentAfter(text) {
  const open = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (")]".includes(token)) {
      open.pop();
    } else if (!token.startsWith(";")) {
      open.at(-1)?.items.push({ token, index });
      if ("([".includes(token)) {
        open.push({ index, items: [] });
      }
    }
  }
  return open.length === 0 ? 0 : indentWithin(open.at(-1), text);
}

function indentWithin({ index, items: [head, operand] }, text) {
  const lineOf = (offset) => text.lastIndexOf("\n", offset) + 1;
  const columnOf = (offset) =>
    CodeMirror.countColumn(text.slice(lineOf(offset)), offset - lineOf(offset), 4);
  if (!head || "([".includes(head.token)) {
    return columnOf(index) + 1;
  }
  // LispKit binds a function as (NAME LAMBDA (X) body).
  const hasBody = HAS_BODY.test(head.token) || /^(lambda|\.)$/i.test(operand?.token);
  const isBeside = operand && lineOf(operand.index) === lineOf(index);
  return isBeside && !hasBody ? columnOf(operand.index) : columnOf(index) + 2;
}
