package javax.microedition.lcdui;

/**
 * The user's actions, which the VM calls on the event thread. Items, commands and elements are numbered
 * as they were last described. Another thread may have removed one since, and then nothing happens.
 */
final class Input {
    // The same numbers are in midp/inputs.py. MOVED is a key's repeat, or a drag.
    static final int PRESSED = 0, MOVED = 1, RELEASED = 2;

    private Input() {}

    private static void key(int phase, int code) {
        synchronized (Host.CALLBACKS) {
            if (EventLoop.shown != null) EventLoop.shown.keyEvent(phase, code);
        }
    }

    private static void pointer(int phase, int x, int y) {
        synchronized (Host.CALLBACKS) {
            if (EventLoop.shown != null) EventLoop.shown.pointerEvent(phase, x, y);
        }
    }

    private static void command(int index) {
        synchronized (Host.CALLBACKS) {
            Displayable shown = EventLoop.shown;
            Command command = shown == null ? null : Commands.at(shown.offeredCommands(), index);
            if (command != null) shown.fireCommand(command);
        }
    }

    private static void itemCommand(int number, int index) {
        synchronized (Host.CALLBACKS) {
            Item item = reach(number);
            if (item != null) item.fireCommand(Commands.at(item.commands, index));
        }
    }

    private static void focus(int number) {
        synchronized (Host.CALLBACKS) {
            reach(number);
        }
    }

    private static void choose(int number, int index) {
        synchronized (Host.CALLBACKS) {
            Item item = reach(number);
            if (item instanceof ChoiceGroup) ((ChoiceGroup) item).userChose(index);
        }
    }

    /** Returns false if the field's constraints refuse the text. */
    private static boolean type(int number, String text) {
        synchronized (Host.CALLBACKS) {
            Item item = reach(number);
            return !(item instanceof TextField) || ((TextField) item).userTyped(text, text.length());
        }
    }

    private static void slide(int number, int value) {
        synchronized (Host.CALLBACKS) {
            Item item = reach(number);
            if (item instanceof Gauge) ((Gauge) item).userSet(value);
        }
    }

    private static void setDate(int number, long millis) {
        synchronized (Host.CALLBACKS) {
            Item item = reach(number);
            if (item instanceof DateField) ((DateField) item).userSet(millis);
        }
    }

    /** The user goes to an item before doing anything to it. */
    private static Item reach(int number) {
        if (!(EventLoop.shown instanceof Screen)) return null;
        Screen screen = (Screen) EventLoop.shown;
        Item item = screen.itemAt(number);
        if (item != null) {
            screen.moveFocus(item);
            screen.tellFocus(CustomItem.NONE);
        }
        return item;
    }
}
