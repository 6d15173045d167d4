import javax.microedition.lcdui.Image;

/** Checks that end the program when they fail. The stack trace gives the line. */
class Expect {
    static final Class<?> NULL = NullPointerException.class;
    static final Class<?> ARGUMENT = IllegalArgumentException.class;
    static final Class<?> STATE = IllegalStateException.class;
    static final Class<?> INDEX = IndexOutOfBoundsException.class;
    static final Class<?> ARRAY_INDEX = ArrayIndexOutOfBoundsException.class;
    static final Class<?> STRING_INDEX = StringIndexOutOfBoundsException.class;
    static final Class<?> IO = java.io.IOException.class;
    static final Class<?> MEMORY = OutOfMemoryError.class;

    interface Action {
        void run() throws Exception;
    }

    static void that(boolean condition) {
        if (!condition) throw new Error("not so");
    }

    static void same(String expected, Object... values) {
        StringBuffer actual = new StringBuffer();
        for (Object value : values) actual.append(actual.length() > 0 ? " " : "").append(value);
        if (!expected.equals(actual.toString())) throw new Error("expected " + expected + ", got " + actual);
    }

    static void fails(Class<?> expected, Action action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            same(expected.getName(), thrown.getClass().getName());
            return;
        }
        throw new Error("no " + expected.getName());
    }

    /** Rows of letters, parted by spaces. A letter is a shade of blue, a dot white and a dash transparent. */
    static Image image(String sketch) {
        int width = (sketch + " ").indexOf(' ');
        int[] pixels = new int[(sketch.length() + 1) / (width + 1) * width];
        for (int i = 0; i < pixels.length; i++) {
            char letter = sketch.charAt(i + i / width);
            pixels[i] = letter == '-' ? 0 : letter == '.' ? -1 : 0xFF000000 | letter;
        }
        return Image.createRGBImage(pixels, width, pixels.length / width, true);
    }

    static int[] pixels(Image image) {
        int[] pixels = new int[image.getWidth() * image.getHeight()];
        image.getRGB(pixels, 0, image.getWidth(), 0, 0, image.getWidth(), image.getHeight());
        return pixels;
    }

    static String sketch(Image image) {
        StringBuffer sketch = new StringBuffer();
        int count = 0;
        for (int pixel : pixels(image)) {
            if (count > 0 && count % image.getWidth() == 0) sketch.append(' ');
            sketch.append(pixel >>> 24 == 0 ? '-' : pixel == -1 ? '.' : (char) (pixel & 0xFF));
            count++;
        }
        return sketch.toString();
    }
}
