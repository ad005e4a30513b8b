// Hands the board of simpan.in to the solution and writes the answer to simpan.out.
// The includes are those that the site supplies and a board problem can use.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Above the solution, where its macros and names cannot reach.
template <class Solve>
static signed simpan_drive(Solve solve) {
    std::FILE *in = std::fopen("simpan.in", "r");
    int height, width;
    if (!in || std::fscanf(in, "%d %d", &height, &width) != 2) std::abort();
    std::vector<std::vector<int>> board(height, std::vector<int>(width));
    for (std::vector<int> &row : board) {
        for (int &candy : row) {
            if (std::fscanf(in, "%d", &candy) != 1) std::abort();
        }
    }
    std::fclose(in);

    const std::vector<std::vector<int>> answer = solve(board);
    std::string json;
    for (const std::vector<int> &row : answer) {
        std::string cells;
        for (int candy : row) cells += (cells.empty() ? "" : ",") + std::to_string(candy);
        json += (json.empty() ? "[" : ",[") + cells + "]";
    }
    std::FILE *out = std::fopen("simpan.out", "w");
    if (!out) std::abort();
    std::fprintf(out, "[%s]\n", json.c_str());
    return std::fclose(out);
}

using namespace std;

#include "solution.cpp"

signed main() {
    return simpan_drive([](auto &simpan_board) { return Solution().candyCrush(simpan_board); });
}
