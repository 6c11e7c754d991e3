"""A machine with Python's own functions, records and booleans, and a compiler that writes text."""
import math
import operator
from collections import namedtuple

Pair = namedtuple("Pair", "first rest")
CONSTANTS = {"NIL": (), "T": True, "F": False}


class Frame:
    def __init__(self, values, parent):
        self.values = values
        self.parent = parent


def parse(text, at):
    while text[at] == " ":
        at += 1
    if text[at] == "(":
        return parse_items(text, at + 1)
    end = at
    while end < len(text) and text[end] not in " ()":
        end += 1
    word = text[at:end]
    if word[-1].isdigit() and not word[0].isalpha():
        return int(word), end
    return CONSTANTS.get(word, word), end


def parse_items(text, at):
    while text[at] == " ":
        at += 1
    if text[at] == ")":
        return (), at + 1
    if text[at] == ".":
        last, at = parse(text, at + 1)
        return last, at + 1
    first, at = parse(text, at)
    rest, at = parse_items(text, at)
    return Pair(first, rest), at


def read(text):
    return parse(text.strip(), 0)[0]


def show(x):
    if isinstance(x, Pair):
        return "(" + show(x.first) + " . " + show(x.rest) + ")"
    if isinstance(x, bool):
        return "T" if x else "F"
    return "NIL" if x == () else str(x)


def items(x):
    return [x.first] + items(x.rest) if x else []


def same(a, b):
    return type(a) is type(b) and not isinstance(a, Pair) and a == b


UNARY = {10: lambda x: x.first, 11: lambda x: x.rest, 12: lambda x: not isinstance(x, Pair)}
BINARY = {
    13: lambda a, b: Pair(b, a), 14: same, 15: operator.add, 16: operator.sub, 17: operator.mul,
    18: lambda a, b: math.trunc(a / b), 19: lambda a, b: int(math.fmod(a, b)), 20: lambda a, b: a <= b,
}


def function(body, env):
    def call(values, is_recursive):
        if is_recursive:
            env.values = values
        return execute(body, [], env if is_recursive else Frame(values, env))
    return call


def execute(code, stack, env):
    while True:
        op, code = code
        if op == 5 or op == 9 or op == 21:
            return stack.pop()
        if op == 1:
            index, code = code
            frame = env
            for _ in range(index.first):
                frame = frame.parent
            stack.append(frame.values[index.rest])
        elif op == 2:
            value, code = code
            stack.append(value)
        elif op == 3:
            body, code = code
            stack.append(function(body, env))
        elif op == 4:
            stack.append(stack.pop()(items(stack.pop()), False))
        elif op == 6:
            env = Frame(None, env)
        elif op == 7:
            stack.append(stack.pop()(items(stack.pop()), True))
            env = env.parent
        elif op == 8:
            yes, (no, code) = code
            stack.append(execute(yes if stack.pop() is True else no, stack, env))
        elif op in UNARY:
            stack.append(UNARY[op](stack.pop()))
        else:
            right = stack.pop()
            stack.append(BINARY[op](stack.pop(), right))


def run(code, arguments):
    return show(execute(read(code), [read(arguments)], None))


SIMPLE = {"CAR", "CDR", "ATOM", "EQ", "ADD", "SUB", "MUL", "DIV", "REM", "LEQ"}


def enter(scope, names):
    inner = {name: (depth + 1, slot) for name, (depth, slot) in scope.items()}
    inner.update({show(name): (0, slot) for slot, name in enumerate(names)})
    return inner


def pushed(values, scope):
    return "LDC NIL " + "".join(comp(value, scope) + " CONS " for value in values[::-1])


def closure(body, scope):
    return "LDF (" + comp(body, scope) + " RTN)"


def comp(e, scope):
    if not isinstance(e, Pair):
        return "LD (%d . %d)" % scope[show(e)]
    head, parts = show(e.first), items(e.rest)
    if head == "QUOTE":
        return "LDC " + show(parts[0])
    if head in SIMPLE:
        return " ".join([comp(part, scope) for part in parts] + [head])
    if head == "CONS":
        return comp(parts[1], scope) + " " + comp(parts[0], scope) + " CONS"
    if head == "IF":
        test, yes, no = [comp(part, scope) for part in parts]
        return test + " SEL (" + yes + " JOIN) (" + no + " JOIN)"
    if head == "LAMBDA":
        return closure(parts[1], enter(scope, items(parts[0])))
    if head != "LET" and head != "LETREC":
        return pushed(parts, scope) + comp(e.first, scope) + " AP"
    inner = enter(scope, [binding.first for binding in parts[1:]])
    values = [binding.rest for binding in parts[1:]]
    if head == "LET":
        return pushed(values, scope) + closure(parts[0], inner) + " AP"
    return "DUM " + pushed(values, inner) + closure(parts[0], inner) + " RAP"


def translate(source):
    return "(" + comp(read(source), {}) + " AP STOP)"
