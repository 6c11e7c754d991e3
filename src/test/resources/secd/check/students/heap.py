"""A machine with its own cells and a mark-and-sweep collector: python3 heap.py CELLS [FLAW]

A FLAW leaves out one root (s, e, c, d), the protection of one kind of half-built result (number, pair, closure, dump,
frame), the collector (collector), the limit on the heap (limit) or tail calls (tail).
"""
import re
import sys

SIZE = int(sys.argv[1])
FLAW = sys.argv[2] if len(sys.argv) > 2 else ""
PAIR = None
NIL = 0

atoms, car, cdr = ["NIL"], [NIL], [NIL]
symbols = {"NIL": NIL}
free = NIL
s = e = c = d = NIL
held = []


def collect():
    global free
    marked = bytearray(len(car))
    waiting = [root for name, root in zip("secd", (s, e, c, d)) if name != FLAW] + held + list(symbols.values())
    while waiting:
        cell = waiting.pop()
        if not marked[cell]:
            marked[cell] = 1
            if atoms[cell] is PAIR:
                waiting += (car[cell], cdr[cell])
    for cell, is_live in enumerate(marked):
        if not is_live:
            atoms[cell], cdr[cell], free = "FREE", free, cell


def allocate(atom, first=NIL, rest=NIL):
    global free
    if len(car) < SIZE or FLAW == "limit":
        atoms.append(atom)
        car.append(first)
        cdr.append(rest)
        return len(car) - 1
    if free == NIL and FLAW != "collector":
        collect()
    if free == NIL:
        sys.exit("out of cells")
    cell, free = free, cdr[free]
    atoms[cell], car[cell], cdr[cell] = atom, first, rest
    return cell


def cons(first, rest):
    return allocate(PAIR, first, rest)


def hold(kind, cell):
    """Keeps a cell alive until the end of this instruction."""
    if kind != FLAW:
        held.append(cell)
    return cell


def symbol(name):
    if name not in symbols:
        symbols[name] = allocate(name)
    return symbols[name]


def read(tokens):
    token = tokens.pop()
    if token != "(":
        return allocate(int(token)) if re.fullmatch(r"-?\d+", token) else symbol(token)
    items, rest = [], NIL
    while tokens[-1] not in ".)":
        items.append(read(tokens))
    if tokens.pop() == ".":
        rest = read(tokens)
        tokens.pop()
    for item in reversed(items):
        rest = cons(item, rest)
    return rest


def show(cell):
    return f"({show(car[cell])} . {show(cdr[cell])})" if atoms[cell] is PAIR else str(atoms[cell])


def nth(n, items):
    for _ in range(n):
        items = cdr[items]
    return car[items]


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


ARITHMETIC = {15: int.__add__, 16: int.__sub__, 17: int.__mul__, 18: quotient, 19: lambda a, b: a - b * quotient(a, b)}


def saved(stack, environment):
    """The dump for a call. One that only JOINs and a RTN follow needs no entry."""
    after, below = cdr[c], d
    while atoms[car[after]] == 9:
        after, below = car[below], cdr[below]
    if atoms[car[after]] == 5 and FLAW != "tail":
        return below
    return hold("dump", cons(stack, hold("dump", cons(environment, hold("dump", cons(cdr[c], d))))))


def run():
    global s, e, c, d
    true, false = symbol("T"), symbol("F")
    text = re.findall(r"[().]|[^\s().]+", sys.stdin.read())[::-1]
    c = read(text)
    s = cons(read(text), NIL)
    while (op := atoms[car[c]]) != 21:
        held.clear()
        operand, top, below = car[cdr[c]], car[s], cdr[s]
        if op == 1:
            s = cons(nth(atoms[cdr[operand]], nth(atoms[car[operand]], e)), s)
            c = cdr[cdr[c]]
        elif op == 2:
            s = cons(operand, s)
            c = cdr[cdr[c]]
        elif op == 3:
            s = cons(hold("closure", cons(operand, e)), s)
            c = cdr[cdr[c]]
        elif op == 4:
            frames = hold("frame", cons(car[below], cdr[top]))
            s, e, c, d = NIL, frames, car[top], saved(cdr[below], e)
        elif op == 5:
            s = cons(top, car[d])
            e, c, d = nth(1, d), nth(2, d), cdr[cdr[cdr[d]]]
        elif op == 6:
            e = cons(NIL, e)
            c = cdr[c]
        elif op == 7:
            d = saved(cdr[below], cdr[e])
            car[e] = car[below]
            s, c = NIL, car[top]
        elif op == 8:
            d = cons(cdr[cdr[cdr[c]]], d)
            s, c = below, nth(1 if top == true else 2, c)
        elif op == 9:
            c, d = car[d], cdr[d]
        elif op in (10, 11, 12):
            s = cons((car[top], cdr[top], false if atoms[top] is PAIR else true)[op - 10], below)
            c = cdr[c]
        else:
            a, b = atoms[car[below]], atoms[top]
            if op == 13:
                value = hold("pair", cons(top, car[below]))
            elif op in ARITHMETIC:
                value = hold("number", allocate(ARITHMETIC[op](a, b)))
            else:
                value = true if (a <= b if op == 20 else a is not PAIR and a == b) else false
            s = cons(value, cdr[below])
            c = cdr[c]
    print(show(car[s]))


run()
