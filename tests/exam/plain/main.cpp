#include <stdio.h>

extern void init();
extern void put(int weight);
extern int heaviest();

static bool run() {
    int commands, command, value;
    bool right = true;
    init();
    scanf("%d", &commands);
    while (commands--) {
        scanf("%d %d", &command, &value);
        if (command == 1) put(value);
        else if (heaviest() != value) right = false;
    }
    return right;
}

int main() {
    setbuf(stdout, NULL);
    // freopen("sample_input.txt", "r", stdin);
    int cases, mark;
    scanf("%d %d", &cases, &mark);
    for (int tc = 1; tc <= cases; tc++) printf("#%d %d\n", tc, run() ? mark : 0);
    return 0;
}
