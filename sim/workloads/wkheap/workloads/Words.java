package wkheap.workloads;

import java.util.Random;

/** Pronounceable words, in place of an input file. */
final class Words {
    private static final String CONSONANTS = "bcdfghklmnnprrsstttvw";
    private static final String VOWELS = "aaeeeiioou";

    private Words() {}

    static String word(Random random, int syllables) {
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < syllables; i++) {
            word.append(CONSONANTS.charAt(random.nextInt(CONSONANTS.length())));
            word.append(VOWELS.charAt(random.nextInt(VOWELS.length())));
            if (random.nextInt(3) == 0) {
                word.append(CONSONANTS.charAt(random.nextInt(CONSONANTS.length())));
            }
        }
        return word.toString();
    }

    static String name(Random random) {
        String word = word(random, 2 + random.nextInt(2));
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }
}
