import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import javax.microedition.lcdui.Image;

/** Prints each resource's size and pixels, or what was thrown, as read by name, by stream and by array. */
public class Decoding extends Expect {
    static Image read(String name, int way) throws Exception {
        if (way == 0) return Image.createImage(name);
        InputStream in = Decoding.class.getResourceAsStream(name);
        if (way == 1) return Image.createImage(in);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(0);
        byte[] chunk = new byte[100];
        for (int count; (count = in.read(chunk)) > 0; ) file.write(chunk, 0, count);
        return Image.createImage(file.toByteArray(), 1, file.size() - 1);
    }

    public static void main(String[] names) throws Exception {
        for (String name : names) {
            for (int way = 0; way < 3; way++) {
                try {
                    Image image = read(name, way);
                    that(!image.isMutable());
                    System.out.print(image.getWidth() + "x" + image.getHeight());
                    for (int pixel : pixels(image)) System.out.print(" " + Integer.toHexString(pixel));
                    System.out.println();
                } catch (Exception | OutOfMemoryError thrown) {
                    System.out.println(thrown.getClass().getSimpleName());
                }
            }
        }
        fails(IO, () -> Image.createImage("/absent.png"));
        fails(NULL, () -> Image.createImage((InputStream) null));
        fails(ARRAY_INDEX, () -> Image.createImage(new byte[4], 2, 3));
    }
}
