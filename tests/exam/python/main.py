import sys
from solution import init, put, heaviest


def run():
    right = True
    init()
    for _ in range(int(input())):
        command, value = map(int, input().split())
        if command == 1:
            put(value)
        elif heaviest() != value:
            right = False
    return right


if __name__ == "__main__":
    sys.stdin = open("sample_input.txt", "r")
    cases, mark = map(int, input().split())
    for tc in range(1, cases + 1):
        print("#%d %d" % (tc, mark if run() else 0), flush=True)
