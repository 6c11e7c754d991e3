"""A design as a command for secd check: python3 student.py cells|lists|closures machine|compiler"""
import importlib
import sys

sys.dont_write_bytecode = True
sys.setrecursionlimit(5000)
design = importlib.import_module(sys.argv[1])
lines = sys.stdin.read().splitlines()
print(design.run(*lines) if sys.argv[2] == "machine" else design.translate(*lines))
