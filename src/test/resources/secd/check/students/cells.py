"""A machine and a compiler as the book has them: every list is made of cons cells."""
import re


class Cell:
    def __init__(self, car, cdr):
        self.car = car
        self.cdr = cdr


def read(text):
    tokens = re.findall(r"[().]|[^\s().]+", text)
    tokens.reverse()
    return read_one(tokens)


def read_one(tokens):
    token = tokens.pop()
    if token == "(":
        return read_rest(tokens)
    if re.fullmatch(r"-?\d+", token):
        return int(token)
    return token


def read_rest(tokens):
    if tokens[-1] == ")":
        tokens.pop()
        return "NIL"
    if tokens[-1] == ".":
        tokens.pop()
        last = read_one(tokens)
        tokens.pop()
        return last
    first = read_one(tokens)
    return Cell(first, read_rest(tokens))


def show(x):
    if not isinstance(x, Cell):
        return str(x)
    words = []
    while isinstance(x, Cell):
        words.append(show(x.car))
        x = x.cdr
    if x != "NIL":
        words.append(". " + show(x))
    return "(" + " ".join(words) + ")"


def truth(holds):
    return "T" if holds else "F"


def quotient(a, b):
    size = abs(a) // abs(b)
    return -size if a * b < 0 else size


def nth(n, items):
    for _ in range(n):
        items = items.cdr
    return items.car


def binary(op, a, b):
    if op == 13:
        return Cell(b, a)
    if op == 14:
        return truth(not isinstance(a, Cell) and a == b)
    if op == 15:
        return a + b
    if op == 16:
        return a - b
    if op == 17:
        return a * b
    if op == 18:
        return quotient(a, b)
    if op == 19:
        return a - b * quotient(a, b)
    return truth(a <= b)


def run(code, arguments):
    s, e, c, d = Cell(read(arguments), "NIL"), "NIL", read(code), "NIL"
    while c.car != 21:
        op = c.car
        c = c.cdr
        if op == 1:
            s = Cell(nth(c.car.cdr, nth(c.car.car, e)), s)
            c = c.cdr
        elif op == 2:
            s = Cell(c.car, s)
            c = c.cdr
        elif op == 3:
            s = Cell(Cell(c.car, e), s)
            c = c.cdr
        elif op == 4:
            d = Cell(s.cdr.cdr, Cell(e, Cell(c, d)))
            e = Cell(s.cdr.car, s.car.cdr)
            c = s.car.car
            s = "NIL"
        elif op == 5:
            s = Cell(s.car, d.car)
            e = d.cdr.car
            c = d.cdr.cdr.car
            d = d.cdr.cdr.cdr
        elif op == 6:
            e = Cell("NIL", e)
        elif op == 7:
            d = Cell(s.cdr.cdr, Cell(e.cdr, Cell(c, d)))
            e.car = s.cdr.car
            c = s.car.car
            s = "NIL"
        elif op == 8:
            d = Cell(c.cdr.cdr, d)
            c = c.car if s.car == "T" else c.cdr.car
            s = s.cdr
        elif op == 9:
            c = d.car
            d = d.cdr
        elif op == 10:
            s = Cell(s.car.car, s.cdr)
        elif op == 11:
            s = Cell(s.car.cdr, s.cdr)
        elif op == 12:
            s = Cell(truth(not isinstance(s.car, Cell)), s.cdr)
        else:
            s = Cell(binary(op, s.cdr.car, s.car), s.cdr.cdr)
    return show(s.car)


OPERATORS = {"CAR": 10, "CDR": 11, "ATOM": 12, "EQ": 14, "ADD": 15, "SUB": 16, "MUL": 17, "DIV": 18, "REM": 19, "LEQ": 20}


def location(name, names):
    frame = 0
    while True:
        item, rest = 0, names.car
        while rest != "NIL":
            if rest.car == name:
                return Cell(frame, item)
            item += 1
            rest = rest.cdr
        frame += 1
        names = names.cdr


def each(f, items):
    return "NIL" if items == "NIL" else Cell(f(items.car), each(f, items.cdr))


def comp_list(es, n, c):
    return Cell(2, Cell("NIL", c)) if es == "NIL" else comp_list(es.cdr, n, comp(es.car, n, Cell(13, c)))


def comp_operands(es, n, c):
    return c if es == "NIL" else comp(es.car, n, comp_operands(es.cdr, n, c))


def comp(e, n, c):
    if not isinstance(e, Cell):
        return Cell(1, Cell(location(e, n), c))
    head, rest = e.car, e.cdr
    if head == "QUOTE":
        return Cell(2, Cell(rest.car, c))
    if head in OPERATORS:
        return comp_operands(rest, n, Cell(OPERATORS[head], c))
    if head == "CONS":
        return comp(rest.cdr.car, n, comp(rest.car, n, Cell(13, c)))
    if head == "IF":
        yes = comp(rest.cdr.car, n, Cell(9, "NIL"))
        no = comp(rest.cdr.cdr.car, n, Cell(9, "NIL"))
        return comp(rest.car, n, Cell(8, Cell(yes, Cell(no, c))))
    if head == "LAMBDA":
        return Cell(3, Cell(comp(rest.cdr.car, Cell(rest.car, n), Cell(5, "NIL")), c))
    if head == "LET" or head == "LETREC":
        m = Cell(each(lambda binding: binding.car, rest.cdr), n)
        values = each(lambda binding: binding.cdr, rest.cdr)
        body = comp(rest.car, m, Cell(5, "NIL"))
        if head == "LET":
            return comp_list(values, n, Cell(3, Cell(body, Cell(4, c))))
        return Cell(6, comp_list(values, m, Cell(3, Cell(body, Cell(7, c)))))
    return comp_list(rest, n, comp(head, n, Cell(4, c)))


def translate(source):
    return show(comp(read(source), "NIL", Cell(4, Cell(21, "NIL"))))
