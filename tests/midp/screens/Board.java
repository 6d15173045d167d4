import javax.microedition.lcdui.*;

/** A Canvas that says what it is told. */
public class Board extends Base {
    private boolean busy;
    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            if (busy) throw new Error("painted during another callback");
            say("paint", g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight());
            g.setClip(-100, -100, 1000, 1000);
            g.setColor(0x00FF00);
            g.fillRect(-100, -100, 1000, 1000);
        }

        protected void keyPressed(int code) { say("pressed", getKeyName(code), getGameAction(code)); }
        protected void keyRepeated(int code) { say("repeated"); }
        protected void keyReleased(int code) { say("released"); }
        protected void pointerPressed(int x, int y) { say("down", x, y); }
        protected void pointerDragged(int x, int y) { say("drag", x, y); }
        protected void pointerReleased(int x, int y) { say("up", x, y); }
        protected void showNotify() { say("show"); }
        protected void hideNotify() { say("hide"); }
        protected void sizeChanged(int width, int height) { say("size", width, height); }
    };

    protected void startApp() {
        display.setCurrent(with(canvas));
        if (getAppProperty("Case") == null) with(canvas, "Merge", "Service", "Block", "Full", "Title", "Alert");
    }

    public void commandAction(Command command, Displayable screen) {
        switch (command.getLabel()) {
            case "Merge":
                canvas.repaint(10, 20, 5, 5);
                display.callSerially(() -> say("serial"));
                canvas.repaint(230, 2, Integer.MAX_VALUE, 4);
                canvas.repaint(0, 0, 0, 100);
                break;
            case "Service":
                canvas.repaint(1, 2, 3, 4);
                canvas.serviceRepaints();
                canvas.serviceRepaints();
                break;
            case "Block":
                busy = true;
                new Thread(() -> { canvas.repaint(); canvas.serviceRepaints(); say("serviced"); }).start();
                sleep(300);
                busy = false;
                break;
            case "Full": canvas.setFullScreenMode(true); break;
            case "Title": canvas.setTitle("Board"); break;
            default: display.setCurrent(new Alert("Brief"));
        }
        say("returned");
    }
}
