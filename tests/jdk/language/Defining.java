import java.util.function.IntSupplier;

/** Defines classes from the files whose suffix the test has changed to .bin. */
public class Defining extends ClassLoader {
    Class<?> define(String name, String file, int cut) throws java.io.IOException {
        byte[] bytes = Defining.class.getResourceAsStream(file).readAllBytes();
        return defineClass(name, bytes, 0, bytes.length - cut);
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try {
            return define(name, name + ".bin", 0);
        } catch (java.io.IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    static void attempt(java.util.concurrent.Callable<?> step) {
        try {
            System.out.println(step.call());
        } catch (Throwable thrown) {
            System.out.println(thrown.getClass());
        }
    }

    /** It is verified while Late is missing, and takes on trust that no value of that type can exist. */
    static String unreached(Late late) {
        return late == null ? "no value" : use(late);
    }

    static String use(Comparable<?> value) {
        return "";
    }

    public static void main(String[] args) throws Exception {
        Defining loader = new Defining();
        Class<?> plain = loader.loadClass("Seven");
        attempt(() -> ((IntSupplier) plain.getConstructor().newInstance()).getAsInt());
        attempt(() -> plain.getClassLoader() == loader && Class.forName("Seven", true, loader) == plain);
        attempt(() -> getSystemClassLoader().loadClass("Seven"));
        attempt(() -> loader.define("Other", "Late.bin", 0));
        attempt(() -> loader.define(null, "Late.bin", 9));
        if (args.length == 0) return;
        attempt(() -> new Defining().loadClass("Seven"));
        attempt(() -> unreached(null) + loader.define(null, "Late.bin", 0));
        attempt(() -> ((IntSupplier) loader.loadClass("Seven$Needy").getConstructor().newInstance()).getAsInt());
    }
}

abstract class Late implements Comparable<Late> {}
