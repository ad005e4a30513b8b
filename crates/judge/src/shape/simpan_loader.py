"""Loads the learner's file for a driver."""

from __future__ import annotations

import os
from typing import Any


def load_solution(names: dict[str, Any]) -> dict[str, Any]:
    """Runs the file with `names` among its globals, and returns those globals."""
    path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")
    with open(path, encoding="utf-8") as file:
        # Not inheriting this file's `annotations` import keeps the solution's meaning its own.
        code = compile(file.read(), path, "exec", dont_inherit=True)
    solution = {"__name__": "solution", "__file__": path, **names}
    exec(code, solution)
    return solution
