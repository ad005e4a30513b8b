"""Compiles the files named, so that a syntax error is a compile error.

Prints each module that they import and the standard library lacks.
"""

import sys

# This file's folder is first on the path, and the others in it could hide the library's.
sys.path.pop(0)


def check(name: str) -> None:
    import ast
    import importlib.util
    import py_compile

    try:
        py_compile.compile(name, doraise=True)
    except py_compile.PyCompileError as error:
        cause = error.exc_value
        # Editors turn a place in this form into a link.
        line = getattr(cause, "lineno", None) or 1
        quoted = error.msg.rstrip().splitlines()[1:-1]
        sys.exit("\n".join([f"{name}:{line}: {error.exc_type_name}: {getattr(cause, 'msg', cause)}", *quoted]))
    with open(name, encoding="utf-8") as file:
        nodes = list(ast.walk(ast.parse(file.read())))
    modules = [alias.name for it in nodes if isinstance(it, ast.Import) for alias in it.names]
    modules += [it.module for it in nodes if isinstance(it, ast.ImportFrom) and it.module]
    for module in modules:
        top = module.split(".")[0]
        if top not in sys.modules and top + ".py" not in sys.argv and not importlib.util.find_spec(top):
            print("no module", top)


for argument in sys.argv[1:]:
    check(argument)
