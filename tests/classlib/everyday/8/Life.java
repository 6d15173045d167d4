import java.util.*;

public class Life {
    public static void main(String[] args) {
        char[][] grid = new char[6][6];
        for (char[] row : grid) Arrays.fill(row, '.');
        grid[1][2] = grid[2][2] = grid[3][2] = '#';
        Set<String> seen = new HashSet<>();
        while (seen.add(Arrays.deepToString(grid))) {
            char[][] next = new char[6][];
            for (int y = 0; y < 6; y++) {
                next[y] = grid[y].clone();
                for (int x = 0; x < 6; x++) {
                    int near = 0;
                    for (int d = 0; d < 9; d++)
                        if (grid[Math.floorMod(y + d / 3 - 1, 6)][Math.floorMod(x + d % 3 - 1, 6)] == '#')
                            near++;
                    next[y][x] = near == 3 || near == 4 && grid[y][x] == '#' ? '#' : '.';
                }
            }
            grid = next;
            for (char[] row : grid) System.out.println(new String(row));
            assert grid.length == 6 : "shape";
        }
    }
}
