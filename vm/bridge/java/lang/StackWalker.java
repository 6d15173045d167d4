package java.lang;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import wkheap.Native;

/** Each walk takes the numbers of all frames first, and makes a frame's texts when they are asked for. */
public final class StackWalker {
    public enum Option { RETAIN_CLASS_REFERENCE, DROP_METHOD_INFO, SHOW_REFLECT_FRAMES, SHOW_HIDDEN_FRAMES }

    public interface StackFrame {
        Class<?> getDeclaringClass();
        StackTraceElement toStackTraceElement();

        default String getClassName() {
            return toStackTraceElement().getClassName();
        }

        default String getMethodName() {
            return toStackTraceElement().getMethodName();
        }

        default String getFileName() {
            return toStackTraceElement().getFileName();
        }

        default int getLineNumber() {
            return toStackTraceElement().getLineNumber();
        }

        default boolean isNativeMethod() {
            return toStackTraceElement().isNativeMethod();
        }
    }

    private final Set<Option> options;

    private StackWalker(Set<Option> options) {
        this.options = Set.copyOf(options);
    }

    public static StackWalker getInstance() {
        return getInstance(Set.of());
    }

    public static StackWalker getInstance(Option option) {
        return getInstance(Set.of(option));
    }

    public static StackWalker getInstance(Set<Option> options) {
        return new StackWalker(options);
    }

    public static StackWalker getInstance(Set<Option> options, int estimatedDepth) {
        if (estimatedDepth <= 0) throw new IllegalArgumentException("estimateDepth must be > 0");
        return new StackWalker(options);
    }

    private static native int[] sites();

    /** The first of the sites is this class's own. */
    private List<StackFrame> frames(int[] sites, boolean withReflection) {
        List<StackFrame> frames = new ArrayList<>();
        for (int each : sites) {
            String name = Native.siteClass(each);
            if (name.startsWith("java.lang.invoke.") || !withReflection
                    && name.startsWith("java.lang.reflect.")) continue;
            frames.add(new Frame(each));
        }
        return frames.subList(1, frames.size());
    }

    private boolean showsReflection() {
        return options.contains(Option.SHOW_REFLECT_FRAMES) || options.contains(Option.SHOW_HIDDEN_FRAMES);
    }

    public <T> T walk(Function<? super Stream<StackFrame>, ? extends T> function) {
        List<StackFrame> frames = frames(sites(), showsReflection());
        return function.apply(StreamSupport.stream(Spliterators.spliterator(frames, Spliterator.ORDERED), false));
    }

    public void forEach(Consumer<? super StackFrame> action) {
        frames(sites(), showsReflection()).forEach(action);
    }

    public Class<?> getCallerClass() {
        checkRetains();
        List<StackFrame> frames = frames(sites(), false);
        if (frames.size() < 2) throw new IllegalCallerException("no caller frame");
        return frames.get(1).getDeclaringClass();
    }

    private void checkRetains() {
        if (!options.contains(Option.RETAIN_CLASS_REFERENCE))
            throw new UnsupportedOperationException("No access to RETAIN_CLASS_REFERENCE");
    }

    private final class Frame implements StackFrame {
        private final int site;

        Frame(int site) {
            this.site = site;
        }

        public Class<?> getDeclaringClass() {
            checkRetains();
            try {
                return Class.load(Native.siteClass(site));
            } catch (ClassNotFoundException e) {
                throw new InternalError(e);
            }
        }

        public StackTraceElement toStackTraceElement() {
            return new StackTraceElement(
                    Native.siteClass(site), Native.siteMethod(site), Native.siteFile(site), Native.siteLine(site));
        }

        public String toString() {
            return toStackTraceElement().toString();
        }
    }
}
