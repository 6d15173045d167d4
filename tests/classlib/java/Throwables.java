import static support.Out.*;

import java.io.*;
import java.util.*;

public class Throwables {
    static class Quiet extends RuntimeException {
        Quiet() {
            super("quiet", null, false, false);
        }
    }

    static void inner() {
        throw new IllegalStateException("inner");
    }

    static void outer() throws Exception {
        try (AutoCloseable first = () -> { throw new IOException("on closing"); }) {
            inner();
        } catch (IllegalStateException e) {
            throw new Exception("outer", e);
        }
    }

    public static void main(String[] args) {
        try {
            outer();
        } catch (Exception e) {
            e.printStackTrace(System.out);
            StackTraceElement top = e.getCause().getStackTrace()[0];
            say(top.getClassName(), top.getMethodName(), top.getFileName(), top.getLineNumber(),
                top.isNativeMethod(), top.equals(e.getStackTrace()[0]));
            e.fillInStackTrace().printStackTrace(new PrintWriter(System.out, true));
        }
        Exception first = new Exception("first");
        Exception second = new Exception(first);
        fails(() -> first.initCause(first));
        first.initCause(second).printStackTrace(System.out);
        fails(() -> first.initCause(null));
        fails(() -> first.addSuppressed(first));
        fails(() -> first.addSuppressed(null));

        Quiet quiet = new Quiet();
        quiet.addSuppressed(first);
        say(quiet.getStackTrace(), quiet.getSuppressed(), quiet.getLocalizedMessage());
        Error given = new Error();
        given.setStackTrace(new StackTraceElement[] {new StackTraceElement("A", "f", null, -1),
            new StackTraceElement("B", "g", "B.java", -2), new StackTraceElement("C", "h", "C.java", -1)});
        given.printStackTrace(System.out);
        say(new AssertionError(1.5f), new AssertionError(first).getCause(),
            new UncheckedIOException(new EOFException()), new ArrayIndexOutOfBoundsException(3),
            new StringIndexOutOfBoundsException(4), new IndexOutOfBoundsException(5),
            new ExceptionInInitializerError(first).getCause());

        // The messages that programs most often show to their users.
        List<String> list = new ArrayList<>(List.of("a"));
        fails(() -> list.get(1));
        fails(() -> list.add(3, "b"));
        fails(() -> list.subList(0, 2));
        fails(() -> new LinkedList<>(list).get(1));
        fails(() -> new Vector<>(list).elementAt(1));
        fails(() -> new Vector<>(list).get(1));
        fails(() -> new Stack<>().pop());
        fails(() -> new ArrayDeque<>().pop());
        fails(() -> new ArrayList<>(-1));
        fails(() -> Map.of(1, 2, 1, 3));
        fails(() -> list.forEach(list::remove));
        fails(() -> "abc".charAt(3));
        fails(() -> "abc".substring(2, 1));
        fails(() -> "abc".repeat(-1));
        fails(() -> "abc".getBytes("none"));
        fails(() -> new StringBuilder("abc").deleteCharAt(3));
        fails(() -> Math.addExact(Integer.MAX_VALUE, 1));
        fails(() -> Math.multiplyExact(Long.MAX_VALUE, 2));
        fails(() -> Math.floorMod(1, 0));
        fails(() -> String.format("%d", "text"));
        fails(() -> String.format("%s %s", 1));
        fails(() -> String.format("%y", 1));
        fails(() -> String.format("100%"));
        fails(() -> String.format("%.2d", 1));
        fails(() -> new Scanner("x").nextInt());
        fails(() -> new Scanner("").nextLine());
        fails(() -> "a".split("*"));
        fails(() -> "a".split("(a"));
    }
}
