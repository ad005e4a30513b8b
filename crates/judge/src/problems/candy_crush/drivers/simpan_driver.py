"""Hands the board of simpan.in to the solution and writes the answer to simpan.out."""

import collections
import copy
import functools
import heapq
import itertools
import json
import math
import typing

from simpan_loader import function_in, load_solution

# As on the site, these modules and their names need no import.
names: "dict[str, object]" = {}
for module in (math, heapq, itertools, functools, copy, typing, collections):
    public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
    names.update({name: getattr(module, name) for name in public if name != "pow"})
    names[module.__name__] = module

with open("simpan.in") as file:
    _, *board = [[int(word) for word in line.split()] for line in file]
answer = function_in(load_solution(names), "candyCrush")(board)
with open("simpan.out", "w") as out:
    json.dump(answer, out, separators=(",", ":"), default=list)
