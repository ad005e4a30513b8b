// Two ideas make the rule quick. A column is a string from the floor up, so a fall is an erase.
// And each pair of columns remembers its highest square, since a removal changes only three pairs.
// Judged: accepted, up to N = 100,000. The boards of --hard need more ideas.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>

static std::string columns[10];

// The height of the upper cells of the highest square in columns x and x + 1; 0 if there is none.
// The search starts where the shorter column ends, so empty cells cost nothing.
static int highest_square(int x) {
    const std::string &left = columns[x], &right = columns[x + 1];
    for (int y = static_cast<int>(std::min(left.size(), right.size())) - 1; y > 0; y--) {
        if (left[y] == right[y] && left[y] == left[y - 1] && left[y] == right[y - 1]) return y;
    }
    return 0;
}

// Reads one player's board and returns the score.
static int play(int rows) {
    int player;
    if (std::scanf("%d", &player) != 1) std::exit(1);
    for (std::string &column : columns) column.resize(rows);
    for (int y = rows - 1; y >= 0; y--) {
        char row[11];
        if (std::scanf("%10s", row) != 1) std::exit(1);
        for (int x = 0; x < 10; x++) columns[x][y] = row[x];
    }

    int highest[9];
    for (int x = 0; x < 9; x++) highest[x] = highest_square(x);
    for (int score = 0;; score++) {
        // max_element returns the first of equals, which is the leftmost.
        int x = static_cast<int>(std::max_element(highest, highest + 9) - highest);
        if (highest[x] == 0) return score;
        columns[x].erase(highest[x] - 1, 2);
        columns[x + 1].erase(highest[x] - 1, 2);
        for (int pair = std::max(x - 1, 0); pair <= std::min(x + 1, 8); pair++) {
            highest[pair] = highest_square(pair);
        }
    }
}

int main() {
    int rows;
    if (std::scanf("%d", &rows) != 1) return 1;
    int first = play(rows);
    int second = play(rows);
    if (first == second) {
        std::puts("0");
    } else {
        std::printf("%d\n%d\n", first > second ? 1 : 2, std::abs(first - second));
    }
}
