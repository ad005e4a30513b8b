import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Hands the board of simpan.in to the solution and writes the answer to simpan.out. */
final class SimpanDriver {
    public static void main(String[] args) throws Throwable {
        List<String> lines = Files.readAllLines(Paths.get("simpan.in"));
        String[] board = lines.subList(1, lines.size()).toArray(new String[0]);
        Object answer =
                new SimpanLoader("solution", int.class, int.class, String[].class)
                        .call(board.length, board[0].length(), board);
        Files.write(Paths.get("simpan.out"), String.valueOf(answer).getBytes());
    }
}
