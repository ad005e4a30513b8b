import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/** Hands the board of simpan.in to the solution and writes the answer to simpan.out. */
final class SimpanDriver {
    public static void main(String[] args) throws Throwable {
        List<String> lines = Files.readAllLines(Paths.get("simpan.in"));
        int[][] board = new int[lines.size() - 1][];
        for (int y = 0; y < board.length; y++) {
            String[] candies = lines.get(y + 1).split(" ");
            board[y] = new int[candies.length];
            for (int x = 0; x < candies.length; x++) board[y][x] = Integer.parseInt(candies[x]);
        }
        Object answer = new SimpanLoader("candyCrush", int[][].class).call((Object) board);
        String json = Arrays.deepToString((Object[]) answer).replace(" ", "");
        Files.write(Paths.get("simpan.out"), json.getBytes());
    }
}
