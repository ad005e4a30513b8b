"""Loads the learner's file for a driver, without the code that would test it."""

from __future__ import annotations

import ast
import os
import sys
import types
from typing import Any, Callable, Iterator

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def run_now(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement that are not put off until a call."""
    yield node
    if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            yield from run_now(child)


def named(nodes: Iterator[ast.AST]) -> set[str]:
    return {getattr(it, field, "") for it in nodes for field in ("id", "attr")} - {""}


def left_out(body: list[ast.stmt], function: str, supplied: set[str]) -> list[ast.stmt]:
    """The statements that only call the function, and those that bring a harness of their own."""
    uses = [(it.name, named(ast.walk(it))) for it in body if isinstance(it, DEFINITIONS)]
    callers = {function} | {name for name, used in uses if function in used and name != "Solution"}
    needed = {name for _, used in uses for name in used} | {function}

    def is_spare(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.ImportFrom):
            return any(it.name in supplied | {function} for it in statement.names)
        if isinstance(statement, ast.FunctionDef):
            return statement.name in supplied
        parts = list(run_now(statement))
        calls = named(it.func for it in parts if isinstance(it, ast.Call))
        binds = named(part for it in getattr(statement, "targets", []) for part in ast.walk(it))
        defines = any(isinstance(it, DEFINITIONS) for it in parts)
        return bool(calls & callers) and not binds & needed and not defines and "__name__" not in named(iter(parts))

    return list(filter(is_spare, body))


def load(function: str, names: dict[str, Any]) -> Callable[..., Any]:
    """Runs the file with `names` among its globals. Returns the function, or such a method."""
    path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")
    with open(path, encoding="utf-8") as file:
        body = ast.parse(file.read(), path).body
    # A listed module, as dataclasses and pickle look their classes up there.
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(names, __file__=path)
    futures: list[ast.stmt] = [it for it in body if getattr(it, "module", "") == "__future__"]
    spare, lines = left_out(body, function, {"query"} & set(names)), []
    folder = os.getcwd()
    for statement in body:
        try:
            if statement in spare:
                lines.append(statement.lineno)
                continue
            code = compile(ast.Module([*futures, statement], []), path, "exec", dont_inherit=True)
            exec(code, vars(module))  # noqa: S102
        except (Exception, SystemExit):
            # Test code has no input here, and what follows it lacks its values.
            if not lines and not named(ast.walk(statement)) & {"input", "open", "stdin", "exit"}:
                raise
            lines.append(statement.lineno)
    os.chdir(folder)
    if lines:
        with open("simpan.notes", "a") as notes:
            print("left out", lines[0], file=notes)
    found: Callable[..., Any] | None = vars(module).get(function)
    for owner in vars(module).values():
        if found is None and isinstance(owner, type) and function in vars(owner):
            return getattr(owner(), function)  # type: ignore[no-any-return]
    if found is None:
        raise NameError(f"the file defines no function `{function}`")
    return found
