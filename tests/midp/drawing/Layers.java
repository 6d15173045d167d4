import java.util.Random;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Layer;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

public class Layers extends Expect {
    static final Random random = new Random(1);

    static Image painted(Layer layer, int width, int height) {
        Image paper = Image.createImage(width, height);
        layer.paint(paper.getGraphics());
        return paper;
    }

    public static void main(String[] args) {
        frames();
        tiles();
        manager();
        rectangles();
        collisions(Integer.parseInt(args[0]));
    }

    static void frames() {
        Sprite s = new Sprite(image("abcd efgh"), 2, 1);
        s.prevFrame();
        same("4 3 gh", s.getRawFrameCount(), s.getFrame(), sketch(painted(s, 2, 1)));
        int[] order = {2, 2, 1};
        s.setFrameSequence(order);
        order[0] = 0;
        same("3 0 ef", s.getFrameSequenceLength(), s.getFrame(), sketch(painted(s, 2, 1)));
        s.setFrame(2);
        Sprite copy = new Sprite(s);
        s.nextFrame();
        same("0 cd", s.getFrame(), sketch(painted(copy, 2, 1)));
        fails(INDEX, () -> s.setFrame(3));
        fails(ARRAY_INDEX, () -> s.setFrameSequence(new int[] {4}));
        fails(ARGUMENT, () -> s.setFrameSequence(new int[0]));
        fails(ARGUMENT, () -> s.setTransform(8));
        fails(ARGUMENT, () -> new Sprite(image("abc"), 2, 1));
        copy.setImage(image("ijklm"), 1, 1);
        same("3 j", copy.getFrameSequenceLength(), sketch(painted(copy, 1, 1)));
        copy.setImage(image("abc def"), 3, 2);
        same("1 0", copy.getFrameSequenceLength(), copy.getFrame());

        copy.defineReferencePixel(2, 0);
        copy.setRefPixelPosition(2, 2);
        for (int transform = 0; transform < 8; transform++) {
            copy.setTransform(transform);
            same("2 2 c", copy.getRefPixelX(), copy.getRefPixelY(), (char) pixels(painted(copy, 3, 3))[8]);
        }
        copy.setTransform(Sprite.TRANS_ROT90);
        same("1 0 2 3", copy.getX(), copy.getY(), copy.getWidth(), copy.getHeight());
        copy.setImage(image("abcd"), 4, 1);
        same("2 2 2 0", copy.getRefPixelX(), copy.getRefPixelY(), copy.getX(), copy.getY());
        copy.setVisible(false);
        same("... ...", sketch(painted(copy, 3, 2)));
    }

    static void tiles() {
        TiledLayer t = new TiledLayer(3, 2, image("abcd efgh"), 2, 1);
        for (int i = 1; i <= 5; i++) that(t.createAnimatedTile(i % 5) == -i);
        t.fillCells(1, 0, 2, 2, -4);
        t.setCell(0, 1, 2);
        same("6 2 -4 ..ghgh cdghgh", t.getWidth(), t.getHeight(), t.getCell(2, 1), sketch(painted(t, 6, 2)));
        t.setAnimatedTile(-4, 3);
        t.move(-1, -1);
        same("3 defef. ......", t.getAnimatedTile(-4), sketch(painted(t, 6, 2)));
        fails(INDEX, () -> t.setCell(0, 0, 5));
        fails(INDEX, () -> t.setCell(0, 0, -6));
        fails(INDEX, () -> t.getCell(3, 0));
        fails(INDEX, () -> t.fillCells(1, 0, 3, 1, 0));
        fails(INDEX, () -> t.createAnimatedTile(-1));
        fails(ARGUMENT, () -> t.fillCells(0, 0, -1, 1, 0));
        fails(ARGUMENT, () -> new TiledLayer(0, 1, image("a"), 1, 1));
        t.setStaticTileSet(image("wxyz"), 1, 1);
        same("3 yy", t.getWidth(), sketch(painted(t, 2, 1)));
        t.setStaticTileSet(image("w"), 1, 1);
        same("0", t.getCell(2, 1));
        fails(INDEX, () -> t.getAnimatedTile(-1));
    }

    static void manager() {
        LayerManager m = new LayerManager();
        Sprite near = new Sprite(image("a-a-")), far = new Sprite(image("bcde"));
        m.append(near);
        for (int i = 0; i < 4; i++) m.append(new Sprite(image("z")));
        m.insert(far, 0);
        m.insert(far, 1);
        same("6 true", m.getSize(), m.getLayerAt(0) == near);
        fails(INDEX, () -> m.insert(far, 6));
        fails(INDEX, () -> m.getLayerAt(6));
        fails(NULL, () -> m.remove(null));
        fails(ARGUMENT, () -> m.setViewWindow(0, 0, -1, 1));
        Image paper = Image.createImage(5, 3);
        Graphics g = paper.getGraphics();
        m.paint(g, 1, 0);
        m.setViewWindow(1, 0, 2, 1);
        m.paint(g, 2, 1);
        m.remove(near);
        m.paint(g, 0, 2);
        same(".acae ..ca. cd... 0 5", sketch(paper), g.getTranslateX(), g.getClipWidth());
    }

    static void rectangles() {
        Sprite s = new Sprite(image("a-- ---")), dot = new Sprite(image("b"));
        dot.setPosition(2, 1);
        same("true false", s.collidesWith(dot, false), s.collidesWith(dot, true));
        s.defineCollisionRectangle(-1, 0, 2, 1);
        dot.setPosition(-1, 0);
        same("true false", s.collidesWith(dot, false), s.collidesWith(dot, true));
        s.setTransform(Sprite.TRANS_ROT90);
        same("false true", s.collidesWith(dot, false), s.collidesWith(image("b"), 0, -1, false));
        dot.setPosition(0, 0);
        that(s.collidesWith(dot, true));
        that(!s.collidesWith(Image.createRGBImage(new int[] {0x80000000}, 1, 1, true), 0, 0, true));
        dot.setVisible(false);
        that(!s.collidesWith(dot, false));
        fails(NULL, () -> dot.collidesWith((Image) null, 0, 0, false));
    }

    static Image speckled() {
        int[] pixels = new int[8 * 6];
        for (int i = 0; i < pixels.length; i++) pixels[i] = random.nextInt(2) == 0 ? 0xFF000000 : 0;
        return Image.createRGBImage(pixels, 8, 6, true);
    }

    static Sprite anySprite() {
        Sprite s = new Sprite(speckled(), 4, 3);
        s.setFrame(random.nextInt(4));
        s.setTransform(random.nextInt(8));
        s.setPosition(random.nextInt(5), random.nextInt(5));
        return s;
    }

    /** Layers collide by pixels exactly when painting them inks one same pixel. */
    static void collisions(int rounds) {
        int hits = 0;
        for (int round = 0; round < rounds; round++) {
            Sprite s = anySprite();
            Layer other;
            boolean answer;
            if (round % 3 == 0) {
                answer = s.collidesWith((Sprite) (other = anySprite()), true);
            } else if (round % 3 == 1) {
                Image image = speckled();
                (other = new Sprite(image)).setPosition(random.nextInt(7), 3);
                answer = s.collidesWith(image, other.getX(), 3, true);
            } else {
                TiledLayer t = new TiledLayer(2, 2, speckled(), 2, 3);
                t.createAnimatedTile(8);
                for (int i = 0; i < 4; i++) t.setCell(i % 2, i / 2, random.nextInt(8) - 1);
                t.setPosition(random.nextInt(5) - 1, random.nextInt(5) - 1);
                answer = s.collidesWith(t, true);
                other = t;
            }
            int[] ours = pixels(painted(s, 8, 8)), theirs = pixels(painted(other, 8, 8));
            boolean meet = false;
            for (int i = 0; i < ours.length; i++) meet |= ours[i] != -1 && theirs[i] != -1;
            same(round + " " + meet, round, answer);
            if (meet) hits++;
        }
        System.out.println(hits);
    }
}
