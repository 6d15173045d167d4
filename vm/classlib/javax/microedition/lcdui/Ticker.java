package javax.microedition.lcdui;

public class Ticker {
    String text;

    public Ticker(String text) {
        if (text == null) throw new NullPointerException();
        this.text = text;
    }

    public void setString(String text) {
        if (text == null) throw new NullPointerException();
        this.text = text;
        Displayable shown = EventLoop.shown;
        if (shown != null && shown.ticker == this) shown.contentChanged();
    }

    public String getString() {
        return text;
    }
}
