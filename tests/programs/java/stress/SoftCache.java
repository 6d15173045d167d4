import java.lang.ref.SoftReference;
import static support.Out.*;

/** A small soft cache outlasts any amount of garbage, and a large one gives way to whatever needs its room. */
public class SoftCache {
    static int noise = 1;

    static int[] filled(int words, int multiplier) {
        int[] array = new int[words];
        for (int i = 0; i < words; i++) array[i] = noise = noise * multiplier + multiplier;
        return array;
    }

    public static void main(String[] args) {
        SoftReference<int[]> small = new SoftReference<>(filled(50, 0x9E3779B9));
        for (int i = 0; i < 400; i++) filled(50, 0x9E3779B9);
        say("kept: " + (small.get() != null));
        SoftReference<?>[] many = new SoftReference<?>[100];
        for (int multiplier : new int[] {0x9E3779B9, 0}) {
            for (int i = 0; i < many.length; i++) many[i] = new SoftReference<>(filled(300, multiplier));
        }
        for (int i = 0; i < 100; i++) new SoftReference<>(filled(300, 0x9E3779B9));
        say("no room was lacking");
    }
}
