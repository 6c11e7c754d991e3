"""Measures the power of the suite: python3 mutants.py FOLDER [COUNT]

FOLDER is what secd check --export wrote. Each design is changed in one place at a time, mechanically or by a flaw of
flaws.txt, and must then fail a case, unless equivalent.txt says why it cannot. COUNT takes a seeded sample.
"""
import ast
import copy
import random
import re
import signal
import sys
from pathlib import Path

HERE = Path(__file__).parent
NAMES = "LD LDC LDF AP RTN DUM RAP SEL JOIN CAR CDR ATOM CONS EQ ADD SUB MUL DIV REM LEQ STOP".split()
OPERATORS = {
    ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.Mult: [ast.Add], ast.FloorDiv: [ast.Div], ast.Div: [ast.FloorDiv],
    ast.Eq: [ast.NotEq], ast.NotEq: [ast.Eq], ast.Lt: [ast.LtE, ast.Gt], ast.LtE: [ast.Lt, ast.GtE], ast.Gt: [ast.GtE],
    ast.Is: [ast.Eq, ast.IsNot], ast.In: [ast.NotIn], ast.NotIn: [ast.In], ast.And: [ast.Or], ast.Or: [ast.And],
}
WORDS = {
    "car": "cdr", "cdr": "car", "first": "rest", "rest": "first", "a": "b", "b": "a", "n": "m", "m": "n", "names": "inner",
    "inner": "names", "yes": "no", "no": "yes", "closed_over": "frames", "scope": "inner", "T": "F", "F": "T", "NIL": "F",
}


def variants(node):
    """Each small change of one node."""
    def changed(**fields):
        other = copy.copy(node)
        vars(other).update(fields)
        return other
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        yield from (changed(op=op()) for op in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.BinOp):
        yield changed(left=node.right, right=node.left)
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.Compare):
        yield from (changed(ops=[op()]) for op in OPERATORS.get(type(node.ops[0]), []))
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.IfExp):
        yield from (node.body, node.orelse)
    if isinstance(node, ast.Constant) and type(node.value) in (int, bool):
        yield changed(value=not node.value if type(node.value) is bool else node.value + 1)
    if isinstance(node, ast.Constant) and node.value in ("T", "F", "NIL"):
        yield changed(value=WORDS[node.value])
    if isinstance(node, ast.Attribute) and node.attr in WORDS and isinstance(node.ctx, ast.Load):
        yield from (changed(attr=WORDS[node.attr]), node.value)
    if isinstance(node, ast.Name) and node.id in WORDS and isinstance(node.ctx, ast.Load):
        yield changed(id=WORDS[node.id])
    if isinstance(node, ast.Call) and len(node.args) == 2:
        yield changed(args=node.args[::-1])
    if isinstance(node, (ast.Assign, ast.AugAssign)) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)):
        yield ast.Pass()


def places(tree):
    for parent in ast.walk(tree):
        for field, value in ast.iter_fields(parent):
            for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
                if isinstance(node, (ast.expr, ast.stmt)):
                    yield node, (lambda new, p=parent, f=field, i=index:
                                 setattr(p, f, new) if i is None else getattr(p, f).__setitem__(i, new))


def mutants(design):
    """Each mutant's name, which is its changed line, and its source."""
    source = (HERE / f"{design}.py").read_text()
    tree = ast.parse(source)
    sound = ast.unparse(tree).splitlines()
    for node, put in list(places(tree)):
        for variant in variants(node):
            put(variant)
            text = ast.unparse(tree)
            put(node)
            for old, new in [(a, b) for a, b in zip(sound, text.splitlines()) if a != b][:1]:
                yield f"{design}: {old.strip()} => {new.strip()}", text
    for name, old, new in (row[1:] for row in rows("flaws.txt") if row[0] == design):
        assert old in source, name
        yield f"{design}: {name}", source.replace(old, new.replace("\\n", "\n"), 1)


def rows(file):
    lines = (HERE / file).read_text().splitlines()
    return [line.split(" | ") for line in lines if line and not line.startswith("#")]


def load(text):
    module = {}
    exec(text, module)
    return module


SOUND = load((HERE / "cells.py").read_text())


def numbered(code):
    """Object code may be written with mnemonics."""
    rest = code
    while rest != "NIL":
        rest.car = op = NAMES.index(rest.car) + 1 if rest.car in NAMES else rest.car
        for _ in range({1: 1, 2: 1, 3: 1, 8: 2}.get(op, 0)):
            rest = rest.cdr
            if op in (3, 8):
                numbered(rest.car)
        rest = rest.cdr
    return code


def plain(text):
    """The last S-expression of some output, as secd would print it."""
    tokens = re.findall(r"[().]|[^\s().]+", text.upper())[::-1]
    while tokens:
        value = SOUND["read_one"](tokens)
    return value


def passes(module, case):
    show = SOUND["show"]
    if show(plain(module["run"](case[".secd"], case[".args"]))) != case[".expected"]:
        return False
    if ".lsp" not in case:
        return True
    code = show(numbered(plain(module["translate"](case[".lsp"]))))
    return SOUND["run"](code, case[".args"]) == case[".expected"]


def survives(text, cases):
    signal.setitimer(signal.ITIMER_VIRTUAL, 1)
    try:
        module = load(text)
        return all(passes(module, case) for case in cases)
    except Exception:
        return False
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def give_up(*_):
    raise TimeoutError


def main():
    sys.setrecursionlimit(5000)
    signal.signal(signal.SIGVTALRM, give_up)
    cases = [{file.suffix: file.read_text().strip() for file in expected.parent.glob(expected.stem + ".*")}
             for expected in sorted(Path(sys.argv[1]).glob("*.expected"))]
    designs = ["cells", "lists", "closures"]
    for design in designs:
        assert survives((HERE / f"{design}.py").read_text(), cases), f"the sound {design} fails"
    chosen = [mutant for design in designs for mutant in mutants(design)]
    if len(sys.argv) > 2:
        chosen = random.Random(1).sample(chosen, int(sys.argv[2]))
    equivalent = {row[0] for row in rows("equivalent.txt")}
    survivors = [name for name, text in chosen if survives(text, cases)]
    missed = [name for name in survivors if name not in equivalent]
    print(*missed, sep="\n")
    print(f"{len(chosen)} mutants: {len(chosen) - len(survivors)} fail, "
          f"{len(survivors) - len(missed)} are equivalent, {len(missed)} are missed")
    sys.exit(1 if missed else 0)


main()
