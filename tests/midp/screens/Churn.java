import java.util.Random;
import javax.microedition.lcdui.*;

/** A thread keeps changing the screens while they are laid out, painted and used. */
public class Churn extends Base implements Runnable {
    private final Random random = new Random(3);
    private final Form form = with(new Form("Form"), "Go");
    private final List list = with(new List("List", List.MULTIPLE), "Go");
    private final ChoiceGroup popup = new ChoiceGroup("Popup", Choice.POPUP);
    private final TextField field = new TextField(null, null, 40, TextField.PASSWORD);
    private final Image dot = Image.createImage(5, 30);

    protected void startApp() {
        form.append(popup);
        form.append(field);
        display.setCurrent(form);
        new Thread(this).start();
    }

    private Item anyItem() {
        Item[] items = {new StringItem("", "some\nwords\n"), new Spacer(90, 90), new Desk.Pad(), new Gauge("g", true, 3, 1)};
        Item item = items[random.nextInt(items.length)];
        item.setLayout(random.nextInt() & 0x7F33);
        item.setPreferredSize(random.nextInt(300) - 1, random.nextInt(3) * 20 - 1);
        return item;
    }

    public void run() {
        while (true) {
            Choice choice = random.nextBoolean() ? list : popup;
            switch (random.nextInt(10)) {
                case 0: form.insert(2, anyItem()); break;
                case 1: if (form.size() > 2) form.delete(form.size() - 1); break;
                case 2: choice.insert(0, "a long element, which is wrapped if it may be", random.nextBoolean() ? dot : null); break;
                case 3: if (choice.size() > 0) choice.delete(random.nextInt(choice.size())); break;
                case 4: choice.setFitPolicy(random.nextInt(3)); break;
                case 5: field.setString(random.nextBoolean() ? null : "secret"); break;
                case 6: display.setCurrentItem(form.get(random.nextInt(form.size()))); break;
                case 7: display.setCurrent(random.nextInt(4) == 0 ? new Alert(null) : list); break;
                case 8: form.setTitle(random.nextBoolean() ? null : "Form"); break;
                default: if (random.nextInt(4) == 0) choice.deleteAll();
            }
            sleep(random.nextInt(3) * random.nextInt(30));
        }
    }
}
