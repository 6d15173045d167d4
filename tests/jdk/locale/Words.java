import java.text.*;
import java.util.*;

public class Words extends Cases {
    static List<String> pieces(BreakIterator breaks, String text) {
        List<String> pieces = new ArrayList<>();
        breaks.setText(text);
        for (int start = breaks.first(); breaks.next() != BreakIterator.DONE; start = breaks.current())
            pieces.add(text.substring(start, breaks.current()));
        return pieces;
    }

    public static void main(String[] args) {
        String text = "Cafe\u0301 \u212b \ufb01n \ud55c a\u0323\u0307. Mr. Who? It's 3.5 km.";
        for (Normalizer.Form form : Normalizer.Form.values())
            show(() -> all(Arrays.toString(Normalizer.normalize(text, form).chars().toArray()),
                    Normalizer.isNormalized(text, form)));
        show(() -> pieces(BreakIterator.getWordInstance(), text));
        show(() -> pieces(BreakIterator.getSentenceInstance(), text));
        show(() -> pieces(BreakIterator.getCharacterInstance(), text));
        show(() -> {
            String[] words = {"zebra", "\u00c4pfel", "apple", "Apple", "\u00e9clair", "eclair", "\u00e5r"};
            Arrays.sort(words, Collator.getInstance());
            return words;
        });
    }
}
