package java.lang;

final class StringBufferPatch {
    public static StringBuffer repeat(StringBuffer self, int codePoint, int count) {
        String text = count < 0 ? "" : Character.toString(codePoint);
        return repeat(self, text, count);
    }

    public static StringBuffer repeat(StringBuffer self, CharSequence text, int count) {
        return self.append(String.valueOf(text).repeat(count));
    }
}
