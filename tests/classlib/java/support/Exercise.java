package support;

import java.io.*;
import java.util.*;

/** Calls methods in a seeded order, and prints a line for each call: arguments, result or exception, and state. */
public abstract class Exercise extends Draw {
    public static final int MESSAGES = 2, CLASSES = 1, FAMILIES = 0;

    protected static final Object NOTHING = "-";

    private static final StringBuilder line = new StringBuilder();
    private static final Object[] arguments = new Object[20];
    private static int argumentCount;

    /** What lies under the object being exercised: a view's collection, or a stream's sink. */
    protected static Object base;

    private static String subject;

    /** Each argument names a subject. NAME:N asks for N rounds in place of its usual number. */
    public static void main(String[] args) throws Throwable {
        for (String arg : args) {
            String[] parts = arg.split(":");
            subject = parts[0] + '.';
            Exercise exercise = (Exercise) Class.forName(parts[0] + "Calls").newInstance();
            exercise.start(parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
        }
    }

    protected abstract void start(int rounds) throws Throwable;

    protected abstract void make(int way) throws Throwable;

    protected abstract Object call(int method) throws Throwable;

    protected abstract Object state() throws Throwable;

    protected static <T> T on(T object) {
        base = object;
        return object;
    }

    /** Arguments are shown after the call, so that changes to them show too. */
    protected static <T> T arg(T value) {
        arguments[argumentCount++] = value;
        return value;
    }

    protected static void saw(Object value) {
        show(value);
        line.append(';');
    }

    protected void run(String[] methods, int ways, int rounds, int steps, int detail) throws Throwable {
        int[] deck = new int[methods.length];
        int left = 0;
        for (int round = 0; round < rounds; round++) {
            seed(round + 1);
            base = null;
            make(round % ways);
            show(state());
            flush("new " + round % ways + ' ');
            for (int step = 0; step < steps; step++) {
                // Dealing from a deck, and not throwing dice, leaves no method out.
                if (left == 0) {
                    for (; left < deck.length; left++) deck[left] = left;
                }
                int at = below(left);
                int method = deck[at];
                deck[at] = deck[--left];
                seed(round * 1000 + step);
                perform(method, detail);
                flush(methods[method]);
            }
        }
    }

    private void perform(int method, int detail) throws Throwable {
        argumentCount = 0;
        line.append(" = ");
        try {
            show(call(method));
        } catch (Exception e) {
            boolean family = detail == FAMILIES && e instanceof IndexOutOfBoundsException;
            line.append(family ? "IndexOutOfBoundsException" : e.getClass().getName());
            if (detail == MESSAGES && !(e instanceof NullPointerException)) show(e.getMessage());
        }
        line.append(" of ");
        for (int i = 0; i < argumentCount; i++) saw(arguments[i]);
        line.append(" leaves ");
        try {
            show(state());
        } catch (RuntimeException e) {
            line.append(e.getClass().getName());
        }
    }

    private static void flush(String start) {
        System.out.print(subject.concat(start));
        System.out.println(line.toString());
        line.setLength(0);
    }

    private static void show(Object value) {
        if (value instanceof Number || value instanceof Boolean || value == null) {
            line.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            quote(value.toString().toCharArray());
        } else if (value instanceof char[]) {
            quote((char[]) value);
        } else if (value instanceof Object[]) {
            line.append(value.getClass().getSimpleName());
            for (Object item : (Object[]) value) saw(item);
        } else if (value instanceof Enumeration) {
            for (Enumeration<?> it = (Enumeration<?>) value; it.hasMoreElements();) saw(it.nextElement());
        } else if (value instanceof Iterator) {
            for (Iterator<?> it = (Iterator<?>) value; it.hasNext();) saw(it.next());
        } else if (value instanceof Comparator) {
            for (int i = 0; i < 5; i++) saw(Integer.signum(((Comparator<Object>) value).compare(i, 2)));
        } else if (value instanceof ByteArrayOutputStream) {
            show(((ByteArrayOutputStream) value).toByteArray());
        } else if (value instanceof StringWriter || value instanceof CharArrayWriter) {
            show(value.toString());
        } else if (value instanceof Calendar) {
            line.append(((Calendar) value).getTimeInMillis());
        } else if (value instanceof TimeZone) {
            line.append(((TimeZone) value).getID());
        } else if (value instanceof Closeable || value instanceof java.util.regex.Matcher
            || value instanceof Random) {
            line.append("an object");
        } else {
            line.append(
                value.getClass().isArray() ? Arrays.deepToString(new Object[] {value}) : value.toString());
        }
    }

    private static void quote(char[] chars) {
        line.append('"');
        for (char c : chars) {
            if (c >= ' ' && c < 0x7F) {
                line.append(c);
            } else {
                line.append('<').append((int) c).append('>');
            }
        }
        line.append('"');
    }
}
