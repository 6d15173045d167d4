import javax.microedition.lcdui.*;

/** Every kind of high-level screen and item, behind a menu. */
public class Desk extends Base implements ItemStateListener, ItemCommandListener {
    private final List menu = new List("Desk", List.IMPLICIT);
    private final Form form = new Form("Order");
    private final List fruit = new List("Fruit", List.MULTIPLE, new String[] {"Fig", "Lime", "Plum"}, null);
    private final TextBox note = new TextBox("Note", null, 8, TextField.ANY);

    static class Pad extends CustomItem {
        private int cell;

        Pad() { super("Pad"); }
        protected int getMinContentWidth() { return 10; }
        protected int getMinContentHeight() { return 10; }
        protected int getPrefContentWidth(int height) { return 60; }
        protected int getPrefContentHeight(int width) { return 30; }
        protected void sizeChanged(int width, int height) { say("pad size", width, height); }
        protected void showNotify() { say("pad shown"); }
        protected void hideNotify() { say("pad hidden"); }
        protected void traverseOut() { say("pad left"); }
        protected void keyPressed(int code) { say("pad key", code); }
        protected void pointerPressed(int x, int y) { say("pad touched", x, y); }

        protected boolean traverse(int direction, int width, int height, int[] visible) {
            say("pad traverse", direction);
            return cell++ < 2;
        }

        protected void paint(Graphics g, int width, int height) {
            g.setClip(-100, -100, 1000, 1000);
            g.setColor(0xFF0000);
            g.fillRect(-100, -100, 1000, 1000);
        }
    }

    public Desk() {
        for (String entry : new String[] {"Order", "Fruit", "Note", "Timed", "Modal", "Ask", "Pad", "Rows", "Long", "Quit"}) {
            menu.append(entry, null);
        }
        with(menu).addCommand(new Command("Leave", Command.EXIT, 1));
        form.append(new TextField("Name:", null, 10, TextField.ANY));
        form.append(new TextField("Count", "1", 3, TextField.NUMERIC));
        form.append(new ChoiceGroup("Size", Choice.EXCLUSIVE, new String[] {"Small", "Large"}, null));
        form.append(new Gauge("Heat", true, 5, 0));
        form.append(new DateField("Day", DateField.DATE));
        StringItem button = new StringItem(null, "Send", Item.BUTTON);
        button.setDefaultCommand(new Command("Post", "Post the order", Command.ITEM, 1));
        button.setItemCommandListener(this);
        form.append(button);
        with(form, "Back").setItemStateListener(this);
        with(fruit, "Back");
        with(note, "Back");
    }

    protected void startApp() {
        display.setCurrent(menu);
    }

    public void itemStateChanged(Item item) {
        say(item.getLabel(),
            item instanceof TextField ? ((TextField) item).getString()
            : item instanceof Gauge ? (Object) ((Gauge) item).getValue()
            : item instanceof DateField ? (Object) ((DateField) item).getDate().getTime()
            : (Object) ((Choice) item).getSelectedIndex());
    }

    public void commandAction(Command command, Item item) {
        say("item command", command.getLabel());
    }

    public void commandAction(Command command, Displayable screen) {
        if (command == List.SELECT_COMMAND) {
            open(menu.getString(menu.getSelectedIndex()));
        } else if (screen == menu) {
            open("Quit");
        } else {
            if (screen == fruit) say(fruit.isSelected(0), fruit.isSelected(1), fruit.isSelected(2));
            if (screen == note) say(note.getString());
            if (screen instanceof Alert) say("answer", command.getLabel());
            display.setCurrent(menu);
        }
    }

    private static Item tile(int color, int layout) {
        Image image = Image.createImage(40, 10);
        Graphics g = image.getGraphics();
        g.setColor(color);
        g.fillRect(0, 0, 40, 10);
        Item item = new ImageItem(null, image, layout, null);
        g.setColor(0);
        g.fillRect(0, 0, 40, 10);  // The item has its snapshot already.
        return item;
    }

    private void open(String entry) {
        say("open", entry);
        Alert alert = new Alert(entry, "Something has happened.", null, AlertType.INFO);
        Form page = with(new Form(entry), "Back");
        switch (entry) {
            case "Order": display.setCurrent(form); break;
            case "Fruit": display.setCurrent(fruit); break;
            case "Note": display.setCurrent(note); break;
            case "Timed": display.setCurrent(alert, note); break;
            case "Modal": alert.setTimeout(Alert.FOREVER); display.setCurrent(alert); break;
            case "Ask": display.setCurrent(with(alert, "Yes", "No")); break;
            case "Pad":
                page.append(new Pad());
                page.append(new Gauge(null, true, 1, 0));
                display.setCurrent(page);
                break;
            case "Rows":
                page.append(tile(0xFF0000, Item.LAYOUT_DEFAULT));
                page.append(tile(0x00FF00, Item.LAYOUT_NEWLINE_AFTER));
                page.append(tile(0x0000FF, Item.LAYOUT_CENTER));
                page.append(tile(0xFF00FF, Item.LAYOUT_RIGHT));
                display.setCurrent(page);
                break;
            case "Long":
                page.append(new Spacer(1, 400));
                page.append(tile(0xFF0000, Item.LAYOUT_NEWLINE_BEFORE));
                display.setCurrent(page);
                break;
            default: notifyDestroyed();
        }
    }
}
