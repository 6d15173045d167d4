import static support.Out.*;

import java.io.Serializable;

public class Casts {
    interface Top { }
    interface Middle extends Top { }
    static class Base { }
    static class Derived extends Base implements Middle { }
    static class Leaf extends Derived implements Cloneable {
        int number = 5; long wide = -1L << 35; Object shared = new Object();
        Leaf copy() throws CloneNotSupportedException { return (Leaf) clone(); }
    }

    static Object cast(Object o, int type) {
        switch (type) {
            case 0: return (Base) o;
            case 1: return (Derived) o;
            case 2: return (Top) o;
            case 3: return (Cloneable) o;
            case 4: return (Serializable) o;
            case 5: return (Object[]) o;
            case 6: return (Base[]) o;
            case 7: return (Top[]) o;
            case 8: return (Object[][]) o;
            case 9: return (int[]) o;
            case 10: return (byte[]) o;
            case 11: return (Cloneable[]) o;
            default: return (int[][]) o;
        }
    }

    public static void main(String[] args) throws Exception {
        Object[] values = {null, new Object(), new Base(), new Derived(), new Leaf(), "text", new int[1], new boolean[1],
            new byte[1], new int[1][1], new Object[1], new Base[1], new Leaf[1], new Middle[1], new Top[1][1],
            new Cloneable[1], new Serializable[1], new Object[1][]};
        for (Object o : values) {
            boolean[] is = {o instanceof Object, o instanceof Base, o instanceof Leaf, o instanceof Top, o instanceof Middle,
                o instanceof Cloneable, o instanceof Serializable, o instanceof Object[], o instanceof Derived[],
                o instanceof Top[], o instanceof Object[][], o instanceof int[], o instanceof byte[], o instanceof Serializable[]};
            StringBuilder line = new StringBuilder(o == null ? "null" : o.getClass().getName()).append(" is ");
            for (boolean b : is) line.append(b ? 'y' : '-');
            line.append(" casts ");
            for (int type = 0; type < 13; type++) {
                try { line.append(cast(o, type) == o ? 'y' : '?'); } catch (ClassCastException e) { line.append('-'); }
            }
            line.append(" goes into ");
            for (Object target : values) {
                if (!(target instanceof Object[])) continue;
                try { ((Object[]) target)[0] = o; line.append('y'); } catch (ArrayStoreException e) { line.append('-'); }
            }
            say(line);
        }
        Object[] strings = new String[1];
        try { strings[1] = new Base(); } catch (RuntimeException e) { thrown("bounds come before type", e); }
        Leaf leaf = new Leaf(), twin = leaf.copy();
        twin.number++;
        say(leaf.number + " " + twin.number + " " + twin.wide + " " + (twin.shared == leaf.shared) + " " + twin.getClass().getName());
        try { new Casts().clone(); } catch (CloneNotSupportedException e) { thrown("clone", e); }
        say((leaf.getClass() == Leaf.class) + " " + Top.class.isInterface() + " " + Top[].class.isArray() + " "
            + Top.class.isAssignableFrom(Leaf.class) + " " + Leaf.class.isInstance(new Base()));
    }
}
