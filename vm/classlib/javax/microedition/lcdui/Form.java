package javax.microedition.lcdui;

public class Form extends Screen {
    private Item[] items;
    private int count;
    ItemStateListener stateListener;

    public Form(String title) {
        super(title);
    }

    public Form(String title, Item[] items) {
        super(title);
        if (items == null) return;
        synchronized (Host.LOCK) {
            this.items = new Item[items.length];
            try {
                while (count < items.length) add(count, items[count]);
            } catch (RuntimeException refused) {
                while (count > 0) this.items[--count].owner = null;
                throw refused;
            }
        }
    }

    public int append(Item item) {
        synchronized (Host.LOCK) {
            return add(count, item);
        }
    }

    public int append(String text) {
        if (text == null) throw new NullPointerException();
        Item item = new StringItem(null, text);
        synchronized (Host.LOCK) {
            return add(count, item);
        }
    }

    public int append(Image image) {
        if (image == null) throw new NullPointerException();
        Item item = new ImageItem(null, image, Item.LAYOUT_DEFAULT, null);
        synchronized (Host.LOCK) {
            return add(count, item);
        }
    }

    public void insert(int index, Item item) {
        synchronized (Host.LOCK) {
            if (index != count) checkIndex(index);
            add(index, item);
        }
    }

    public void delete(int index) {
        synchronized (Host.LOCK) {
            checkIndex(index);
            release(items[index]);
            System.arraycopy(items, index + 1, items, index, --count - index);
            items[count] = null;
        }
    }

    public void deleteAll() {
        synchronized (Host.LOCK) {
            while (count > 0) release(items[--count]);
            items = null;
            scroll = 0;
        }
    }

    public void set(int index, Item item) {
        synchronized (Host.LOCK) {
            checkIndex(index);
            if (item.owner != null) throw new IllegalStateException();
            release(items[index]);
            items[index] = item;
            item.owner = this;
        }
    }

    public Item get(int index) {
        synchronized (Host.LOCK) {
            checkIndex(index);
            return items[index];
        }
    }

    public void setItemStateListener(ItemStateListener listener) {
        stateListener = listener;
    }

    public int size() {
        return count;
    }

    public int getWidth() {
        return Theme.ROW_WIDTH;
    }

    public int getHeight() {
        return bodyHeight() - 2 * Theme.GAP;
    }

    private void checkIndex(int index) {
        if (index < 0 || index >= count) throw new IndexOutOfBoundsException();
    }

    private int add(int index, Item item) {
        if (item.owner != null) throw new IllegalStateException();
        if (items == null || count == items.length) {
            Item[] grown = new Item[count + count / 2 + 2];
            if (count > 0) System.arraycopy(items, 0, grown, 0, count);
            items = grown;
        }
        System.arraycopy(items, index, items, index + 1, count++ - index);
        items[index] = item;
        item.owner = this;
        contentChanged();
        return index;
    }

    private void release(Item item) {
        item.owner = null;
        if (focused == item) focused = null;
        if (item instanceof CustomItem) ((CustomItem) item).leftForm();
        contentChanged();
    }

    final Item itemAt(int index) {
        synchronized (Host.LOCK) {
            return index < count ? items[index] : null;
        }
    }

    final int viewKind() {
        return Host.FORM;
    }
}
