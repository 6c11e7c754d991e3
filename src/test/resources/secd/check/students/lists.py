"""A machine and a compiler on Python's lists. A list ends with its tail, so (A B) is ["A", "B", None]."""


def read(text):
    stack = [[]]
    for token in text.replace("(", " ( ").replace(")", " ) ").split():
        if token == "(":
            stack.append([])
        elif token == ")":
            items = stack.pop()
            stack[-1].append(closed(items))
        else:
            stack[-1].append(atom(token))
    return stack[0][0]


def closed(items):
    if "." not in items:
        return items + [None] if items else None
    tail = items[-1]
    return items[:-2] + (tail if isinstance(tail, list) else [tail])


def atom(token):
    if token.lstrip("-").isdigit():
        return int(token)
    return None if token == "NIL" else token


def show(x):
    if x is None:
        return "NIL"
    if not isinstance(x, list):
        return str(x)
    tail = "" if x[-1] is None else " . " + show(x[-1])
    return "(" + " ".join(show(item) for item in x[:-1]) + tail + ")"


def cons(a, b):
    return [a] + b if isinstance(b, list) else [a, b]


def cdr(x):
    return x[1] if len(x) == 2 else x[1:]


def run(code, arguments):
    stack, frames, dump = [read(arguments)], [], []
    code, at = read(code), 0
    while True:
        op = code[at]
        at += 1
        if op == 21:
            return show(stack[-1])
        if op == 1:
            frame, item = code[at]
            stack.append(frames[frame][item])
            at += 1
        elif op == 2:
            stack.append(code[at])
            at += 1
        elif op == 3:
            stack.append((code[at], frames))
            at += 1
        elif op == 4 or op == 7:
            body, closed_over = stack.pop()
            values = (stack.pop() or [None])[:-1]
            if op == 4:
                dump.append((stack, frames, code, at))
                frames = [values] + closed_over
            else:
                dump.append((stack, frames[1:], code, at))
                frames[0].extend(values)
            stack, code, at = [], body, 0
        elif op == 5:
            value = stack.pop()
            stack, frames, code, at = dump.pop()
            stack.append(value)
        elif op == 6:
            frames = [[]] + frames
        elif op == 8:
            dump.append((code, at + 2))
            code = code[at] if stack.pop() == "T" else code[at + 1]
            at = 0
        elif op == 9:
            code, at = dump.pop()
        elif op == 10:
            stack.append(stack.pop()[0])
        elif op == 11:
            stack.append(cdr(stack.pop()))
        elif op == 12:
            stack.append("F" if isinstance(stack.pop(), list) else "T")
        else:
            b = stack.pop()
            a = stack.pop()
            stack.append(binary(op, a, b))


def binary(op, a, b):
    if op == 13:
        return cons(b, a)
    if op == 14:
        return "T" if a == b and not isinstance(b, list) else "F"
    if op == 20:
        return "F" if a > b else "T"
    if op == 18:
        return int(a / b)
    if op == 19:
        return a - int(a / b) * b
    return a + b if op == 15 else a - b if op == 16 else a * b


OPERATORS = ["CAR", "CDR", "ATOM", "CONS", "EQ", "ADD", "SUB", "MUL", "DIV", "REM", "LEQ"]


def block(e, names, end):
    return comp(e, names) + [end, None]


def argument_list(values, names):
    code = [2, None]
    for value in reversed(values):
        code += comp(value, names) + [13]
    return code


def comp(e, names):
    if not isinstance(e, list):
        for depth, frame in enumerate(names):
            if e in frame:
                return [1, [depth, frame.index(e)]]
    head, parts = e[0], e[1:-1]
    if head == "QUOTE":
        return [2, parts[0]]
    if head in OPERATORS:
        if head == "CONS":
            parts.reverse()
        return [word for part in parts for word in comp(part, names)] + [10 + OPERATORS.index(head)]
    if head == "IF":
        return comp(parts[0], names) + [8, block(parts[1], names, 9), block(parts[2], names, 9)]
    if head == "LAMBDA":
        return [3, block(parts[1], [parts[0] or []] + names, 5)]
    if head in ("LET", "LETREC"):
        inner = [[binding[0] for binding in parts[1:]]] + names
        values = [cdr(binding) for binding in parts[1:]]
        if head == "LET":
            return argument_list(values, names) + [3, block(parts[0], inner, 5), 4]
        return [6] + argument_list(values, inner) + [3, block(parts[0], inner, 5), 7]
    return argument_list(parts, names) + comp(head, names) + [4]


def translate(source):
    return show(comp(read(source), []) + [4, 21, None])
