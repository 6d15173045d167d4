import java.io.*;
import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.List;

/** The specification's rules for screens and items, worked by hand. The property Case chooses a group. */
public class Api extends Base {
    private static final Class<?> NULL = NullPointerException.class, ARGUMENT = IllegalArgumentException.class,
        STATE = IllegalStateException.class, INDEX = IndexOutOfBoundsException.class;

    private static void same(String expected, Object... values) {
        StringBuffer actual = new StringBuffer();
        for (Object value : values) actual.append(actual.length() > 0 ? " " : "").append(value);
        if (!expected.equals(actual.toString())) throw new Error("expected " + expected + ", got " + actual);
    }

    private static void fails(Class<?> expected, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException thrown) {
            same(expected.getName(), thrown.getClass().getName());
            return;
        }
        throw new Error("no " + expected.getName());
    }

    private static void encoding() {
        byte[] latin = {'c', (byte) 0xE9};
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            new PrintStream(bytes).print("\u00e9");
            Writer writer = new OutputStreamWriter(bytes);
            writer.write("\u00ff\u20ac");
            writer.close();
            same("233", new InputStreamReader(new ByteArrayInputStream(latin, 1, 1)).read());
            same("3", "c\u00e9".getBytes("UTF-8").length);
        } catch (IOException e) {
            throw new Error(e);
        }
        same("[-23, -1, 63] \u00e9\u00ff?", Arrays.toString(bytes.toByteArray()), bytes);
        same("c\u00e9 [99, -23]", new String(latin), Arrays.toString("c\u00e9".getBytes()));
        same("ISO-8859-1", System.getProperty("microedition.encoding"));
        System.out.println("\u00e9\u20ac");
    }

    protected void startApp() {
        switch (getAppProperty("Case")) {
            case "choices": choices(); break;
            case "shuffle": shuffle(); break;
            case "text": text(); break;
            case "encoding": encoding(); break;
            case "forms": forms(); break;
            case "values": values(); break;
            case "display": display(); break;
            default: throw new Error();
        }
        say("passed");
        notifyDestroyed();
    }

    private void choices() {
        fails(ARGUMENT, () -> new List("", Choice.POPUP));
        fails(ARGUMENT, () -> new ChoiceGroup("", Choice.IMPLICIT));
        fails(NULL, () -> new List("", Choice.IMPLICIT, new String[1], null));
        fails(ARGUMENT, () -> new List("", Choice.IMPLICIT, new String[] {"a"}, new Image[2]));
        List list = new List(null, Choice.EXCLUSIVE);
        same("-1 0 0", list.getSelectedIndex(), list.append("a", null), list.getSelectedIndex());
        list.append("b", null);
        list.setSelectedIndex(1, true);
        list.setSelectedIndex(0, false);
        list.insert(0, "c", null);
        same("2 b", list.getSelectedIndex(), list.getString(2));
        list.delete(2);
        same("1 2", list.getSelectedIndex(), list.size());
        list.setSelectedFlags(new boolean[5]);
        boolean[] flags = {false, true, true};
        same("1 true false false", list.getSelectedFlags(flags), flags[0], flags[1], flags[2]);
        fails(ARGUMENT, () -> list.getSelectedFlags(new boolean[1]));
        fails(INDEX, () -> list.insert(3, "d", null));
        fails(INDEX, () -> list.getFont(-1));
        fails(NULL, () -> list.set(0, null, null));
        fails(ARGUMENT, () -> list.setFitPolicy(3));
        list.deleteAll();
        same("-1 0", list.getSelectedIndex(), list.size());
    }

    /** Random edits of a MULTIPLE choice, against plain lists. */
    private void shuffle() {
        Random random = new Random(7);
        ChoiceGroup group = new ChoiceGroup(null, Choice.MULTIPLE);
        Vector<Object[]> model = new Vector<Object[]>();
        Image[] images = {null, null, Image.createImage(2, 2)};
        Font large = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_LARGE);
        for (int turn = 0; turn < 120; turn++) {
            int index = random.nextInt(model.size() + 1);
            Image image = images[random.nextInt(turn < 20 ? 2 : 3)];
            String text = Integer.toString(turn);
            int action = index == model.size() ? 0 : random.nextInt(turn < 20 ? 4 : 5);
            if (action == 0) {
                group.insert(index, text, image);
                model.insertElementAt(new Object[] {text, image, false, Font.getDefaultFont()}, index);
            } else if (action == 1) {
                group.delete(index);
                model.removeElementAt(index);
            } else if (action == 2) {
                group.set(index, (String) (model.get(index)[0] = text), (Image) (model.get(index)[1] = image));
            } else if (action == 3) {
                group.setSelectedIndex(index, (Boolean) (model.get(index)[2] = random.nextBoolean()));
            } else {
                group.setFont(index, (Font) (model.get(index)[3] = large));
            }
            for (int i = 0; i < Math.max(model.size(), group.size()); i++) {
                Object[] row = model.get(i);
                if (row[0] != group.getString(i) || row[1] != group.getImage(i) || (Boolean) row[2] != group.isSelected(i)
                    || ((Font) row[3]).getSize() != group.getFont(i).getSize()) throw new Error("turn " + turn);
            }
        }
        same("-1", group.getSelectedIndex());
    }

    private void text() {
        fails(ARGUMENT, () -> new TextBox("", "", 0, TextField.ANY));
        fails(ARGUMENT, () -> new TextBox("", "abc", 2, TextField.ANY));
        fails(ARGUMENT, () -> new TextField("", "", 2, 6));
        TextBox box = new TextBox(null, "abc", 8, TextField.ANY | TextField.PASSWORD);
        box.insert("X", -5);
        box.insert("Y", 99);
        box.insert(new char[] {'1', '2', '3'}, 1, 2, 2);
        same("Xa23bcY 7", box.getString(), box.getCaretPosition());
        fails(ARGUMENT, () -> box.insert("too long", 0));
        fails(NULL, () -> box.insert(null, 0));
        fails(StringIndexOutOfBoundsException.class, () -> box.delete(5, 3));
        fails(ArrayIndexOutOfBoundsException.class, () -> box.getChars(new char[6]));
        fails(ArrayIndexOutOfBoundsException.class, () -> box.setChars(new char[2], 1, 2));
        box.delete(0, 2);
        same("2 23", box.setMaxSize(2), box.getString());
        box.setConstraints(TextField.NUMERIC);
        same("2", box.size());
        TextField field = new TextField(null, "-2147483648", 20, TextField.NUMERIC);
        for (String bad : new String[] {"2147483648", "-", "1.5", "+1", "1 "}) fails(ARGUMENT, () -> field.setString(bad));
        field.setConstraints(TextField.DECIMAL);
        field.setString("-.5");
        fails(ARGUMENT, () -> field.setString("1.2.3"));
        field.setConstraints(TextField.PHONENUMBER);
        same("0", field.size());
        field.setString("+44 555");
        field.setChars(null, 9, 9);
        same("0", field.getString().length());
    }

    private void forms() {
        Item first = new StringItem(null, null), second = new Spacer(3, 4);
        fails(NULL, () -> new Form("", new Item[] {first, null}));
        fails(STATE, () -> new Form("", new Item[] {first, first}));
        fails(STATE, first::notifyStateChanged);
        Form form = new Form(null, new Item[] {first});
        fails(STATE, () -> new Form("").append(first));
        fails(STATE, () -> form.set(0, first));
        fails(NULL, () -> form.append((String) null));
        fails(INDEX, () -> form.insert(2, second));
        form.insert(0, second);
        same("2 true text", form.append("text"), form.get(1) == first, ((StringItem) form.get(2)).getText());
        form.delete(1);
        same("0 2", new Form("").append(first), form.size());
        form.deleteAll();
        fails(INDEX, () -> form.get(0));
        fails(STATE, () -> second.setLabel("x"));
        fails(ARGUMENT, () -> second.setLayout(0x8000));
        fails(ARGUMENT, () -> second.setPreferredSize(-2, 0));
        fails(ARGUMENT, () -> new StringItem("", "", 3));
        fails(ARGUMENT, () -> new Spacer(-1, 0));
        second.setPreferredSize(1, 50);
        same("3 4 3 50", second.getMinimumWidth(), second.getMinimumHeight(), second.getPreferredWidth(), second.getPreferredHeight());
        Item words = new StringItem(null, "one two\r\nthree\n");
        Font font = Font.getDefaultFont();
        same(font.stringWidth("one two") + " " + 2 * font.getHeight(), words.getPreferredWidth(), words.getPreferredHeight());
        // Two words fit a line, and a word of three lines' length is cut.
        Item wrapped = new StringItem(null, "mmmmm mmmmm mmmmm mmmmm mmmmm " + new String(new char[25]).replace('\0', 'm'));
        wrapped.setPreferredSize(11 * font.charWidth('m'), -1);
        same("6", wrapped.getPreferredHeight() / font.getHeight());
    }

    private void values() {
        fails(ARGUMENT, () -> new Gauge("", true, Gauge.INDEFINITE, 0));
        fails(ARGUMENT, () -> new Gauge("", false, Gauge.INDEFINITE, 4));
        Gauge gauge = new Gauge(null, false, 9, -3);
        same("0", gauge.getValue());
        gauge.setValue(10);
        same("9", gauge.getValue());
        gauge.setMaxValue(4);
        same("4", gauge.getValue());
        gauge.setMaxValue(Gauge.INDEFINITE);
        same("0 -1", gauge.getValue(), gauge.getMaxValue());

        fails(ARGUMENT, () -> new DateField("", 0));
        DateField field = new DateField(null, DateField.DATE_TIME);
        same("null", field.getDate());
        field.setDate(new Date(86400000L + 3723456));
        same("90120000", field.getDate().getTime());
        field.setInputMode(DateField.TIME);
        same("3720000", field.getDate().getTime());
        field.setDate(new Date(86400000L));
        same("null", field.getDate());

        Alert alert = new Alert(null);
        fails(ARGUMENT, () -> alert.setTimeout(0));
        fails(ARGUMENT, () -> alert.setIndicator(new Gauge("label", false, 1, 0)));
        alert.setIndicator(gauge);
        fails(STATE, () -> gauge.setLabel("x"));
        fails(STATE, () -> new Form("").append(gauge));
        alert.setTimeout(70);
        alert.addCommand(Alert.DISMISS_COMMAND);
        same("70 -2", with(alert, "a").getTimeout(), with(alert, "b").getTimeout());
    }

    private void display() {
        fails(NULL, () -> Display.getDisplay(null));
        fails(NULL, () -> getAppProperty(null));
        fails(NULL, () -> new Command(null, Command.OK, 0));
        fails(ARGUMENT, () -> new Command("", 9, 0));
        fails(NULL, () -> new Ticker(null));
        fails(ARGUMENT, () -> display.setCurrent(new Alert(""), new Alert("")));
        fails(NULL, () -> display.setCurrent(new Alert(""), null));
        fails(STATE, () -> display.setCurrentItem(new Spacer(1, 1)));
        fails(ARGUMENT, () -> display.getColor(6));
        fails(ARGUMENT, () -> display.vibrate(-1));
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {}

            /** The library has a package-private method like it, which this must not override. */
            int bodyHeight() {
                return -1;
            }
        };
        same("true null", Display.getDisplay(this) == display, display.getCurrent());
        display.setCurrent(canvas);
        display.setCurrent(null);
        same("true false 240 302", display.getCurrent() == canvas, canvas.isShown(), canvas.getWidth(), canvas.getHeight());
        for (int action : new int[] {1, 2, 5, 6, 8, 9, 10, 11, 12}) same("" + action, canvas.getGameAction(canvas.getKeyCode(action)));
        fails(ARGUMENT, () -> canvas.getKeyCode(3));
        fails(ARGUMENT, () -> canvas.getGameAction(0));
        fails(NULL, () -> canvas.addCommand(null));
        canvas.removeCommand(null);
    }
}
