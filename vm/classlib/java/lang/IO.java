package java.lang;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;

public final class IO {
    private static BufferedReader lines;

    private IO() {}

    public static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static synchronized String readln() {
        if (lines == null) lines = new BufferedReader(new InputStreamReader(System.in));
        try {
            return lines.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }
}
