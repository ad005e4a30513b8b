// 가장 무거운 상자만 기억합니다.
static int best;

void init() { best = 0; }

void put(int weight) {
    if (weight > best) best = weight;
}

int heaviest() { return best; }
