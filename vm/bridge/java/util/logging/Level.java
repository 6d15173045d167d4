package java.util.logging;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.ResourceBundle;

/** Every level that is made stays known by its name and its value. */
public class Level implements Serializable {
    private static final long serialVersionUID = -8176160795706313070L;
    private static final String JDK_NAMES = "sun.util.logging.resources.logging";
    private static final List<Level> KNOWN = new ArrayList<>();

    public static final Level OFF = new Level("OFF", Integer.MAX_VALUE, JDK_NAMES);
    public static final Level SEVERE = new Level("SEVERE", 1000, JDK_NAMES);
    public static final Level WARNING = new Level("WARNING", 900, JDK_NAMES);
    public static final Level INFO = new Level("INFO", 800, JDK_NAMES);
    public static final Level CONFIG = new Level("CONFIG", 700, JDK_NAMES);
    public static final Level FINE = new Level("FINE", 500, JDK_NAMES);
    public static final Level FINER = new Level("FINER", 400, JDK_NAMES);
    public static final Level FINEST = new Level("FINEST", 300, JDK_NAMES);
    public static final Level ALL = new Level("ALL", Integer.MIN_VALUE, JDK_NAMES);

    private final String name;
    private final int value;
    private final String resourceBundleName;

    protected Level(String name, int value) {
        this(name, value, null);
    }

    protected Level(String name, int value, String resourceBundleName) {
        this.name = Objects.requireNonNull(name);
        this.value = value;
        this.resourceBundleName = resourceBundleName;
        synchronized (KNOWN) {
            KNOWN.add(this);
        }
    }

    public static Level parse(String name) {
        Level level = findLevel(name);
        if (level == null) throw new IllegalArgumentException("Bad level \"" + name + '"');
        return level;
    }

    /** Null if the text is neither a number nor a level's name. */
    static Level findLevel(String name) {
        synchronized (KNOWN) {
            for (Level each : KNOWN) {
                if (name.equals(each.name)) return each;
            }
            try {
                int value = Integer.parseInt(name);
                for (Level each : KNOWN) {
                    if (each.value == value) return each;
                }
                return new Level(name, value);
            } catch (NumberFormatException e) {
                for (Level each : KNOWN) {
                    if (name.equals(each.getLocalizedLevelName())) return each;
                }
                return null;
            }
        }
    }

    final String getLocalizedLevelName() {
        Locale locale = Locale.getDefault();
        boolean isJdks = JDK_NAMES.equals(resourceBundleName);
        if (resourceBundleName == null || isJdks && locale.getLanguage().equals("en")) return name;
        try {
            ResourceBundle names = ResourceBundle.getBundle(resourceBundleName, locale);
            return isJdks ? names.getString(name).toUpperCase(names.getLocale()) : names.getString(name);
        } catch (MissingResourceException e) {
            return name;
        }
    }

    public String getLocalizedName() {
        return getLocalizedLevelName();
    }

    public String getName() {
        return name;
    }

    public String getResourceBundleName() {
        return resourceBundleName;
    }

    public final int intValue() {
        return value;
    }

    public final String toString() {
        return name;
    }

    public boolean equals(Object other) {
        return other instanceof Level && ((Level) other).value == value;
    }

    public int hashCode() {
        return value;
    }

    private Object readResolve() {
        Level known = findLevel(name);
        return equals(known) ? known : new Level(name, value, resourceBundleName);
    }
}
