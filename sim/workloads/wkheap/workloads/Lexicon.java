package wkheap.workloads;

import java.util.Random;

/** Predictive text: a trie of words completes what is typed. The trie alone is larger than 64 KiB. */
public final class Lexicon {
    private static final int WORDS = 760;
    private static final int PREFIXES = 1000;

    private static final class Node {
        final char letter;
        final Node sibling;
        Node child;
        int uses;

        Node(char letter, Node sibling) {
            this.letter = letter;
            this.sibling = sibling;
        }

        Node find(char wanted) {
            Node node = child;
            while (node != null && node.letter != wanted) {
                node = node.sibling;
            }
            return node;
        }
    }

    private final Node root = new Node('\0', null);
    private int nodes;
    private String best;
    private int bestUses;

    private void learn(String word, int uses) {
        Node node = root;
        for (int i = 0; i < word.length(); i++) {
            Node next = node.find(word.charAt(i));
            if (next == null) {
                next = node.child = new Node(word.charAt(i), node.child);
                nodes++;
            }
            node = next;
        }
        node.uses += uses;
    }

    private void search(Node node, StringBuilder word) {
        if (node.uses > bestUses) {
            bestUses = node.uses;
            best = word.toString();
        }
        for (Node next = node.child; next != null; next = next.sibling) {
            search(next, word.append(next.letter));
            word.setLength(word.length() - 1);
        }
    }

    /** The most used word that starts with the prefix, or null. */
    private String complete(String prefix) {
        Node node = root;
        for (int i = 0; i < prefix.length() && node != null; i++) {
            node = node.find(prefix.charAt(i));
        }
        best = null;
        bestUses = 0;
        if (node != null) {
            search(node, new StringBuilder(prefix));
        }
        return best;
    }

    public static void main(String[] args) {
        int prefixes = PREFIXES * Scale.of(args);
        Random random = new Random(6);
        Lexicon lexicon = new Lexicon();
        for (int rank = 1; rank <= WORDS; rank++) {
            lexicon.learn(Words.word(random, 2 + random.nextInt(2)), 1 + 5000 / rank);
        }
        System.out.println(WORDS + " words in " + lexicon.nodes + " nodes");
        int completed = 0;
        long keysSaved = 0;
        for (int i = 1; i <= prefixes; i++) {
            String prefix = Words.word(random, 1);
            String word = lexicon.complete(prefix);
            if (word != null) {
                lexicon.learn(word, 1);
                completed++;
                keysSaved += word.length() - prefix.length();
            }
            if (i % (prefixes / 5) == 0) {
                System.out.println(prefix + " -> " + (word == null ? "(no word)" : word));
            }
        }
        System.out.println(completed + " of " + prefixes + " completed, " + keysSaved + " keys saved");
    }
}
