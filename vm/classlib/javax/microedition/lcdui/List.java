package javax.microedition.lcdui;

public class List extends Screen implements Choice {
    public static final Command SELECT_COMMAND = new Command("", Command.SCREEN, 0);

    private final ChoiceGroup group;
    private Command selectCommand = SELECT_COMMAND;

    public List(String title, int listType) {
        this(title, listType, new String[0], null);
    }

    public List(String title, int listType, String[] texts, Image[] images) {
        super(title);
        group = new ChoiceGroup(null, listType, texts, images, IMPLICIT);
        group.owner = this;
    }

    public void setSelectCommand(Command command) {
        if (group.type != IMPLICIT) return;
        if (command != null && command != SELECT_COMMAND) super.addCommand(command);
        selectCommand = command;
    }

    public void removeCommand(Command command) {
        if (command == selectCommand) selectCommand = null;
        super.removeCommand(command);
    }

    public int size() {
        return group.size();
    }

    public String getString(int index) {
        return group.getString(index);
    }

    public Image getImage(int index) {
        return group.getImage(index);
    }

    public int append(String text, Image image) {
        return group.append(text, image);
    }

    public void insert(int index, String text, Image image) {
        group.insert(index, text, image);
    }

    public void delete(int index) {
        group.delete(index);
    }

    public void deleteAll() {
        group.deleteAll();
    }

    public void set(int index, String text, Image image) {
        group.set(index, text, image);
    }

    public boolean isSelected(int index) {
        return group.isSelected(index);
    }

    public int getSelectedIndex() {
        return group.getSelectedIndex();
    }

    public int getSelectedFlags(boolean[] flags) {
        return group.getSelectedFlags(flags);
    }

    public void setSelectedIndex(int index, boolean selected) {
        group.setSelectedIndex(index, selected);
    }

    public void setSelectedFlags(boolean[] flags) {
        group.setSelectedFlags(flags);
    }

    public void setFitPolicy(int fitPolicy) {
        group.setFitPolicy(fitPolicy);
    }

    public int getFitPolicy() {
        return group.getFitPolicy();
    }

    public void setFont(int index, Font font) {
        group.setFont(index, font);
    }

    public Font getFont(int index) {
        return group.getFont(index);
    }

    final void fireSelectCommand() {
        Command command = selectCommand;
        if (command != null) fireCommand(command);
    }

    final Item itemAt(int index) {
        return index == 0 ? group : null;
    }

    final int viewKind() {
        return Host.LIST;
    }
}
