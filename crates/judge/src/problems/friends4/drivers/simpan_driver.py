"""Hands the board of simpan.in to the solution and writes the answer to simpan.out."""

from simpan_loader import function_in, load_solution

with open("simpan.in") as file:
    height, width, *board = file.read().split()
answer = function_in(load_solution({}), "solution")(int(height), int(width), board)
with open("simpan.out", "w") as out:
    print(repr(answer), file=out)
