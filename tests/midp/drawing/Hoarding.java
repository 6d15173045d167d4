import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Each image here takes a quarter of the room for pixels. */
public class Hoarding extends Expect {
    static Image large() {
        return Image.createImage(2048, 2048);
    }

    public static void main(String[] args) {
        fails(MEMORY, () -> Image.createImage(2049, 2048));
        fails(MEMORY, () -> Image.createImage(Integer.MAX_VALUE, Integer.MAX_VALUE));
        fails(MEMORY, () -> Image.createImage(1, 16385));
        Graphics keeper = large().getGraphics();
        for (int i = 0; i < 5; i++) large();
        Image[] kept = {large(), large(), large()};
        fails(MEMORY, () -> Image.createImage(1, 1));
        keeper.fillRect(0, 0, 1, 1);
        kept[0] = null;
        Graphics g = kept[1].getGraphics();
        g.setColor('x');
        g.drawLine(1, 0, 1, 0);
        same(".x", sketch(Image.createImage(kept[1], 0, 0, 2, 1, 0)));
    }
}
