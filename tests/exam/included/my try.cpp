static int best;

void init() { best = 0; }

void put(int weight) {
    if (weight > best) best = weight;
}

int heaviest() { return best; }
