#include <stdio.h>

#include "solution.cpp"

static FILE *in = fopen("C:\\Users\\me\\sample_input.txt", "r");

static bool run() {
    int commands, command, value;
    bool right = true;
    init();
    fscanf(in, "%d", &commands);
    while (commands--) {
        fscanf(in, "%d %d", &command, &value);
        if (command == 1) put(value);
        else if (heaviest() != value) right = false;
    }
    return right;
}

int main() {
    setbuf(stdout, NULL);
    if (!in) return 0;
    int cases, mark;
    fscanf(in, "%d %d", &cases, &mark);
    for (int tc = 1; tc <= cases; tc++) printf("#%d %d\n", tc, run() ? mark : 0);
    return 0;
}
