// Hands the board of simpan.in to the solution and writes the answer to simpan.out.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

// Above the solution, where its macros and names cannot reach.
template <class Solve>
static signed simpan_drive(Solve solve) {
    std::FILE *in = std::fopen("simpan.in", "r");
    int height, width;
    if (!in || std::fscanf(in, "%d %d", &height, &width) != 2) std::abort();
    std::vector<std::string> board;
    for (char row[32]; std::fscanf(in, "%31s", row) == 1;) board.push_back(row);
    std::fclose(in);

    long long answer = solve(height, width, board);
    std::FILE *out = std::fopen("simpan.out", "w");
    if (!out) std::abort();
    std::fprintf(out, "%lld\n", answer);
    return std::fclose(out);
}

#include "solution.cpp"

signed main() {
    return simpan_drive([](auto &...arguments) { return solution(arguments...); });
}
