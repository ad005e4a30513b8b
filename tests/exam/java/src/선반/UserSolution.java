package 선반;

class UserSolution {
    private Shelf shelf; // 선반

    void init() { shelf = new Shelf(); }

    void put(int weight) { shelf.best = Math.max(shelf.best, weight); }

    int heaviest() { return shelf.best; }
}
