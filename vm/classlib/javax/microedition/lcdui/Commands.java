package javax.microedition.lcdui;

/** Sets of commands in order of priority. An array is never changed, so readers need no lock. Null is empty. */
final class Commands {
    private Commands() {}

    static int count(Command[] set) {
        return set == null ? 0 : set.length;
    }

    static Command at(Command[] set, int index) {
        return index < count(set) ? set[index] : null;
    }

    private static int find(Command[] set, Command command) {
        int index = count(set) - 1;
        while (index >= 0 && set[index] != command) index--;
        return index;
    }

    static Command[] with(Command[] set, Command command) {
        if (command == null) throw new NullPointerException();
        if (find(set, command) >= 0) return set;
        int place = count(set);
        Command[] grown = new Command[place + 1];
        for (; place > 0 && set[place - 1].priority > command.priority; place--) grown[place] = set[place - 1];
        grown[place] = command;
        if (place > 0) System.arraycopy(set, 0, grown, 0, place);
        return grown;
    }

    static Command[] without(Command[] set, Command command) {
        int place = find(set, command);
        if (place < 0) return set;
        if (set.length == 1) return null;
        Command[] shrunk = new Command[set.length - 1];
        System.arraycopy(set, 0, shrunk, 0, place);
        System.arraycopy(set, place + 1, shrunk, place, shrunk.length - place);
        return shrunk;
    }

    static void describe(Command[] set) {
        for (int i = 0; i < count(set); i++) Host.addCommand(set[i].label, set[i].longLabel, set[i].type);
    }
}
