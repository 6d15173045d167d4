package wkheap.bridge;

import java.io.File;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import wkheap.Lacking;

/** The serial forms of what is not a collection. */
final class ValueForms {
    private ValueForms() {}

    static SerialForm of(Class<?> type) {
        if (type == Throwable.class) return new Thrown();
        if (type == StackTraceElement.class) return new Frame();
        if (type == BigInteger.class) return new Big();
        if (type == File.class) return new Name();
        if (type == Date.class) return new Moment();
        if (type == Locale.class) return new Place();
        if (type == Pattern.class) return new Regex();
        return type == StringBuilder.class ? new Builder() : null;
    }

    private static String text(ObjectInputStream.GetField fields, String name) throws IOException {
        return (String) fields.get(name, null);
    }

    private static final class Thrown extends SerialForm {
        /** As in Throwable's flags. */
        private static final int CAUSE_OPEN = 1;
        private static final int SUPPRESSES = 2;

        Thrown() {
            super("cause", Throwable.class, "detailMessage", String.class, "stackTrace", StackTraceElement[].class,
                    "suppressedExceptions", List.class);
        }

        /** One whose cause may still be set is written as its own cause. */
        public void write(Object object, ObjectOutputStream out) throws IOException {
            Throwable plain = like(object, new Throwable());
            int flags = (Integer) get(plain, Throwable.class, "flags");
            List<Throwable> suppressed = new ArrayList<>(Arrays.asList(plain.getSuppressed()));
            putFields(out, "cause", (flags & CAUSE_OPEN) != 0 ? object : plain.getCause(),
                    "detailMessage", plain.getMessage(), "stackTrace", plain.getStackTrace(), "suppressedExceptions",
                    (flags & SUPPRESSES) == 0 ? null : suppressed.isEmpty() ? Collections.emptyList() : suppressed);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            Throwable plain = new Throwable(text(fields, "detailMessage"));
            Object cause = fields.get("cause", null);
            if (cause != object) plain.initCause((Throwable) cause);
            StackTraceElement[] trace = (StackTraceElement[]) fields.get("stackTrace", null);
            plain.setStackTrace(trace == null ? new StackTraceElement[0] : trace);
            List<Throwable> suppressed = (List<Throwable>) fields.get("suppressedExceptions", null);
            if (suppressed != null) suppressed.forEach(plain::addSuppressed);
            else set(plain, Throwable.class, "flags", (Integer) get(plain, Throwable.class, "flags") & ~SUPPRESSES);
            fill(object, plain);
        }
    }

    private static final class Frame extends SerialForm {
        private static final int HIDES_LOADER = 1;
        private static final int HIDES_VERSION = 2;

        Frame() {
            super("format", byte.class, "lineNumber", int.class, "classLoaderName", String.class,
                    "declaringClass", String.class, "fileName", String.class, "methodName", String.class,
                    "moduleName", String.class, "moduleVersion", String.class);
        }

        public boolean writesMore() {
            return false;
        }

        public byte[] numbers(Object object) {
            int line = ((StackTraceElement) object).getLineNumber();
            return new byte[] {0, (byte) (line >> 24), (byte) (line >> 16), (byte) (line >> 8), (byte) line};
        }

        public Object[] objects(Object object) {
            StackTraceElement frame = (StackTraceElement) object;
            return new Object[] {frame.getClassLoaderName(), frame.getClassName(), frame.getFileName(),
                frame.getMethodName(), frame.getModuleName(), frame.getModuleVersion()};
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            int format = fields.get("format", (byte) 0);
            fill(object, new StackTraceElement((format & HIDES_LOADER) != 0 ? null : text(fields, "classLoaderName"),
                    text(fields, "moduleName"), (format & HIDES_VERSION) != 0 ? null : text(fields, "moduleVersion"),
                    text(fields, "declaringClass"), text(fields, "methodName"), text(fields, "fileName"),
                    fields.get("lineNumber", -1)));
        }
    }

    private static final class Big extends SerialForm {
        Big() {
            super("bitCount", int.class, "bitLength", int.class, "firstNonzeroByteNum", int.class,
                    "lowestSetBit", int.class, "signum", int.class, "magnitude", byte[].class);
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            BigInteger plain = like(object, new BigInteger("0"));
            byte[] bytes = plain.abs().toByteArray();
            byte[] magnitude = Arrays.copyOfRange(bytes, bytes[0] == 0 ? 1 : 0, bytes.length);
            putFields(out, "bitCount", -1, "bitLength", -1, "firstNonzeroByteNum", -2, "lowestSetBit", -2,
                    "signum", plain.signum(), "magnitude", magnitude);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            try {
                fill(object, new BigInteger(fields.get("signum", -2), (byte[]) fields.get("magnitude", null)));
            } catch (NumberFormatException e) {
                throw new InvalidObjectException(e.getMessage());
            }
        }
    }

    private static final class Moment extends SerialForm {
        public void write(Object object, ObjectOutputStream out) throws IOException {
            out.writeLong(like(object, new Date(0)).getTime());
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.readFields();
            fill(object, new Date(in.readLong()));
        }
    }

    private static final class Place extends SerialForm {
        Place() {
            super("hashcode", int.class, "country", String.class, "extensions", String.class,
                    "language", String.class, "script", String.class, "variant", String.class);
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            Locale locale = (Locale) object;
            if (!locale.equals(new Locale(locale.getLanguage(), locale.getCountry()))) throw refined();
            putFields(out, "hashcode", -1, "country", locale.getCountry().intern(), "extensions", "",
                    "language", locale.getLanguage().intern(), "script", "", "variant", "");
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            for (String part : new String[] {"script", "variant", "extensions"}) {
                if (!"".equals(fields.get(part, ""))) throw refined();
            }
            fill(object, new Locale(text(fields, "language"), text(fields, "country")));
        }

        private static Lacking refined() {
            return new Lacking("the serial form of a locale with a script, a variant or an extension");
        }
    }

    private static final class Builder extends SerialForm {
        public void write(Object object, ObjectOutputStream out) throws IOException {
            StringBuilder builder = (StringBuilder) object;
            out.writeInt(builder.length());
            out.writeObject(Arrays.copyOf(builder.toString().toCharArray(), builder.capacity()));
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            in.readFields();
            int length = readCount(in);
            char[] chars = (char[]) in.readObject();
            ((StringBuilder) object).ensureCapacity(chars.length);
            ((StringBuilder) object).append(chars, 0, length);
        }
    }

    private static final class Name extends SerialForm {
        Name() {
            super("path", String.class);
        }

        public void write(Object object, ObjectOutputStream out) throws IOException {
            putFields(out, "path", get(object, File.class, "path"));
            out.writeChar(File.separatorChar);
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            String path = text(in.readFields(), "path");
            fill(object, new File(path.replace(in.readChar(), File.separatorChar)));
        }
    }

    private static final class Regex extends SerialForm {
        Regex() {
            super("flags", int.class, "pattern", String.class);
        }

        public boolean writesMore() {
            return false;
        }

        public byte[] numbers(Object object) {
            return ByteBuffer.allocate(4).putInt(((Pattern) object).flags()).array();
        }

        public Object[] objects(Object object) {
            return new Object[] {((Pattern) object).pattern()};
        }

        public void read(Object object, ObjectInputStream in) throws IOException, ClassNotFoundException {
            ObjectInputStream.GetField fields = in.readFields();
            fill(object, Pattern.compile(text(fields, "pattern"), fields.get("flags", 0)));
        }
    }
}
