package javax.microedition.lcdui;

public class TextBox extends Screen {
    private final TextField field;

    public TextBox(String title, String text, int maxSize, int constraints) {
        super(title);
        field = new TextField(null, text, maxSize, constraints);
        field.owner = this;
    }

    public String getString() {
        return field.getString();
    }

    public void setString(String text) {
        field.setString(text);
    }

    public int getChars(char[] data) {
        return field.getChars(data);
    }

    public void setChars(char[] data, int offset, int length) {
        field.setChars(data, offset, length);
    }

    public void insert(String source, int position) {
        field.insert(source, position);
    }

    public void insert(char[] data, int offset, int length, int position) {
        field.insert(data, offset, length, position);
    }

    public void delete(int offset, int length) {
        field.delete(offset, length);
    }

    public int getMaxSize() {
        return field.getMaxSize();
    }

    public int setMaxSize(int maxSize) {
        return field.setMaxSize(maxSize);
    }

    public int size() {
        return field.size();
    }

    public int getCaretPosition() {
        return field.getCaretPosition();
    }

    public int getConstraints() {
        return field.getConstraints();
    }

    public void setConstraints(int constraints) {
        field.setConstraints(constraints);
    }

    public void setInitialInputMode(String characterSubset) {
        field.setInitialInputMode(characterSubset);
    }

    final Item itemAt(int index) {
        return index == 0 ? field : null;
    }

    final int viewKind() {
        return Host.TEXT_BOX;
    }
}
