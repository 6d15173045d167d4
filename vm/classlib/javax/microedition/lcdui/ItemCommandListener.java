package javax.microedition.lcdui;

public interface ItemCommandListener {
    void commandAction(Command command, Item item);
}
