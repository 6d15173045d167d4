import static support.Out.*;

/** Pages swell to raw and shrink to nothing, out of step with their neighbours. */
public class ZerosAndNoise {
    public static void main(String[] args) {
        int[][] arrays = new int[12][500];
        int noise = 1;
        for (int round = 0; round < 9; round++) {
            for (int a = 0; a < arrays.length; a++) {
                int[] array = arrays[a];
                int phase = round < 3 ? round : (round + a) % 3, sum = 0;
                for (int i = 0; i < array.length; i++) {
                    sum = sum * 31 + array[i];
                    noise = noise * 1664525 + 1013904223;
                    array[i] = phase == 0 ? 0 : phase == 1 || i % 5 == 0 ? noise : i & 3;
                }
                fold(sum);
            }
            row("round " + round);
            if (round % 2 == 1) { arrays[round] = arrays[round].clone(); System.gc(); }
        }
    }
}
