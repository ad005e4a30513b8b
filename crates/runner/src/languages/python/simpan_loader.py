"""Loads the learner's file for a driver, without the code that would test it."""

from __future__ import annotations

import ast
import os
import sys
import types
from typing import Any, Callable, Iterable, Iterator

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def run_now(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a statement that are not put off until a call."""
    yield node
    if not isinstance(node, (*DEFINITIONS, ast.Lambda)):
        for child in ast.iter_child_nodes(node):
            yield from run_now(child)


def named(nodes: Iterable[ast.AST]) -> set[str]:
    return {getattr(it, field, "") for it in nodes for field in ("id", "attr")} - {""}


def changed(nodes: Iterable[ast.AST]) -> set[str]:
    """The variables that are assigned to, in whole or in part, or that have a method called."""
    names = set()
    for node in nodes:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            node = node.func
        elif not isinstance(getattr(node, "ctx", None), ast.Store):
            continue
        while isinstance(node, (ast.Attribute, ast.Subscript)):
            node = node.value
        names.add(getattr(node, "id", ""))
    return names - {""}


def own_names(definition: ast.AST) -> set[str]:
    """The parameters and local variables."""
    nodes = list(ast.walk(definition))
    names = {it.arg for it in nodes if isinstance(it, ast.arg)}
    names |= {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    return names - {name for it in nodes if isinstance(it, ast.Global) for name in it.names}


class Outline:
    """What the top-level statements of a file do, with the functions that they call."""

    def __init__(self, body: list[ast.stmt], function: str, supplied: set[str]) -> None:
        self.body, self.function, self.supplied = body, function, supplied
        self.definitions: dict[str, list[ast.AST]] = {}
        for statement in body:
            # The methods of the class that holds the function are told apart, as functions are.
            methods = statement.body if isinstance(statement, ast.ClassDef) else []
            holds_it = any(getattr(it, "name", "") == function for it in methods)
            for it in methods if holds_it else [statement]:
                if isinstance(it, DEFINITIONS) and it.name not in supplied:
                    self.definitions.setdefault(it.name, []).append(it)

    def reached(self, names: set[str]) -> list[ast.AST]:
        """The definitions that these names lead to, but for the function's own."""
        found: list[ast.AST] = []
        seen, pending = {self.function}, set(names)
        while pending - seen:
            name = (pending - seen).pop()
            seen.add(name)
            for it in self.definitions.get(name, []):
                found.append(it)
                pending |= named(ast.walk(it))
        return found

    def called(self, statement: ast.stmt) -> tuple[set[str], list[ast.AST]]:
        names = named(it.func for it in run_now(statement) if isinstance(it, ast.Call))
        return names, self.reached(names)

    def is_trial(self, statement: ast.stmt) -> bool:
        names, definitions = self.called(statement)
        return self.function in names.union(*(named(ast.walk(it)) for it in definitions))

    def is_test_code(self, statement: ast.stmt) -> bool:
        names = named(node for it in [statement, *self.called(statement)[1]] for node in ast.walk(it))
        return self.is_trial(statement) or bool(names & {"input", "open", "stdin", "exit"})

    def left_out(self) -> list[ast.stmt]:
        """The statements that call the function and set up nothing for it, and those that bring a
        harness of their own."""
        # Most files only define and import, and then need no walk through their functions.
        acts = any(not isinstance(it, (ast.FunctionDef, ast.Import, ast.ImportFrom)) for it in self.body)
        own = self.definitions.get(self.function, []) if acts else []
        needed = used(own + self.reached(named(node for it in own for node in ast.walk(it))))
        needed.add(self.function)
        imports = [it for it in self.body if isinstance(it, (ast.Import, ast.ImportFrom))]
        modules = {(name.asname or name.name).split(".")[0] for it in imports for name in it.names}
        spare = []
        # Backwards, since what a set-up reads is needed in its turn.
        for statement in reversed(self.body):
            parts = list(run_now(statement))
            calls, definitions = self.called(statement)
            sets = changed(parts).union(*(changed(ast.walk(it)) - own_names(it) for it in definitions))
            if isinstance(statement, ast.ImportFrom):
                is_spare = any(it.name in self.supplied | {self.function} for it in statement.names)
            elif isinstance(statement, ast.FunctionDef):
                is_spare = statement.name in self.supplied
            elif (sets - modules) & needed or "setrecursionlimit" in calls | used(definitions):
                is_spare = False
                needed |= named(parts) | used(definitions)
            else:
                defines = any(isinstance(it, DEFINITIONS) for it in parts)
                is_spare = self.is_trial(statement) and not defines and "__name__" not in named(parts)
            if is_spare:
                spare.append(statement)
        return spare


def used(definitions: list[ast.AST]) -> set[str]:
    """The names that they take from outside."""
    return {name for it in definitions for name in named(ast.walk(it)) - own_names(it)}


def load(function: str, names: dict[str, Any]) -> Callable[..., Any]:
    """Runs the file with `names` among its globals. Returns the function, or such a method."""
    path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")
    with open(path, encoding="utf-8") as file:
        body = ast.parse(file.read(), path).body
    # A listed module, as dataclasses and pickle look their classes up there.
    module = sys.modules["solution"] = types.ModuleType("solution")
    vars(module).update(names, __file__=path)
    futures: list[ast.stmt] = [it for it in body if getattr(it, "module", "") == "__future__"]
    outline = Outline(body, function, {"query"} & set(names))
    spare, lines = outline.left_out(), []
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
            if not lines and not outline.is_test_code(statement):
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
