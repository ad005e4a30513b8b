package ¼±¹Ý;

import java.util.Scanner;

public class Solution {
    private static final UserSolution user = new UserSolution();

    private static boolean run(Scanner in) {
        boolean right = true;
        user.init();
        for (int commands = in.nextInt(); commands > 0; commands--) {
            int command = in.nextInt(), value = in.nextInt();
            if (command == 1) user.put(value);
            else if (user.heaviest() != value) right = false;
        }
        return right;
    }

    public static void main(String[] args) throws Exception {
        System.setIn(new java.io.FileInputStream("res/sample_input.txt"));
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt(), mark = in.nextInt();
        for (int tc = 1; tc <= cases; tc++) System.out.println("#" + tc + " " + (run(in) ? mark : 0));
    }
}
