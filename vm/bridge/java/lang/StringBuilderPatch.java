package java.lang;

final class StringBuilderPatch {
    public static StringBuilder repeat(StringBuilder self, int codePoint, int count) {
        String text = count < 0 ? "" : Character.toString(codePoint);
        return repeat(self, text, count);
    }

    public static StringBuilder repeat(StringBuilder self, CharSequence text, int count) {
        return self.append(String.valueOf(text).repeat(count));
    }
}
