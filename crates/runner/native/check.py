"""Compiles the files named, so that a syntax error is a compile error; prints the interpreter."""

import sys

# The build folder is first on the path, and its files could hide the library's.
sys.path.pop(0)


def check(names: "list[str]") -> None:
    import py_compile

    for name in names:
        try:
            py_compile.compile(name, doraise=True)
        except py_compile.PyCompileError as error:
            sys.exit(error.msg.rstrip())


check(sys.argv[1:])
print(sys.executable)
