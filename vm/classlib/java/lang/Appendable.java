package java.lang;

import java.io.IOException;

public interface Appendable {
    Appendable append(char c) throws IOException;
    Appendable append(CharSequence text) throws IOException;
    Appendable append(CharSequence text, int start, int end) throws IOException;
}
