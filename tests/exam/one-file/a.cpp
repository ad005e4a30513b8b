#include <stdio.h>

static int best;

void init() { best = 0; }

void put(int weight) {
    if (weight > best) best = weight;
    printf("put %d ", weight);
}

int heaviest() { return best; }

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
    freopen("input.txt", "r", stdin);
    int cases, mark = 100;
    scanf("%d", &cases);
    for (int tc = 1; tc <= cases; tc++) printf("#%d %d\n", tc, run() ? mark : 0);
    return 0;
}
