package java.util.logging;

import java.util.Locale;
import java.util.MissingResourceException;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.concurrent.CopyOnWriteArrayList;

/** A logger's state. The many methods that make a record are borrowed from the JDK, and end in doLog. */
public class Logger {
    public static final String GLOBAL_LOGGER_NAME = "global";
    @Deprecated
    public static final Logger global = new Logger(GLOBAL_LOGGER_NAME, null);

    static {
        // It gives the global logger its parent.
        LogManager.getLogManager();
    }

    private final String name;
    final CopyOnWriteArrayList<Handler> handlers = new CopyOnWriteArrayList<>();
    private Logger parent;
    /** Null if it has its parent's. */
    private Level level;
    private Filter filter;
    private boolean usesParentHandlers = true;
    private String bundleName;
    /** Null unless the program has given the bundle itself. */
    private ResourceBundle givenBundle;

    protected Logger(String name, String bundleName) {
        this.name = name;
        useBundle(bundleName);
    }

    public static final Logger getGlobal() {
        return global;
    }

    public static Logger getLogger(String name) {
        return LogManager.getLogManager().demand(name);
    }

    public static Logger getLogger(String name, String bundleName) {
        Logger logger = getLogger(name);
        if (logger.bundleName != null) logger.requireSameBundle(bundleName);
        logger.useBundle(bundleName);
        return logger;
    }

    public static Logger getAnonymousLogger() {
        return getAnonymousLogger(null);
    }

    public static Logger getAnonymousLogger(String bundleName) {
        Logger logger = new Logger(null, bundleName);
        logger.parent = getLogger("");
        return logger;
    }

    private void useBundle(String named) {
        if (named != null && findResourceBundle(named, true) == null)
            throw new MissingResourceException("Can't find " + named + " bundle", named, "");
        bundleName = named;
    }

    private void requireSameBundle(String named) {
        if (!bundleName.equals(named)) throw new IllegalArgumentException(bundleName + " != " + named);
    }

    /** The JDK's methods call it too. */
    private ResourceBundle findResourceBundle(String named, boolean unused) {
        if (named == null) return null;
        if (givenBundle != null && named.equals(bundleName)) return givenBundle;
        try {
            return ResourceBundle.getBundle(named, Locale.getDefault());
        } catch (MissingResourceException e) {
            return null;
        }
    }

    public ResourceBundle getResourceBundle() {
        return findResourceBundle(getResourceBundleName(), true);
    }

    public String getResourceBundleName() {
        return bundleName;
    }

    public void setResourceBundle(ResourceBundle bundle) {
        String named = bundle.getBaseBundleName();
        if (named == null || named.isEmpty()) throw new IllegalArgumentException("resource bundle must have a name");
        if (bundleName != null && !bundleName.equals(named))
            throw new IllegalArgumentException("can't replace resource bundle");
        bundleName = named;
        givenBundle = bundle;
    }

    private void doLog(LogRecord record) {
        Logger owner = this;
        while (owner != null && owner.getResourceBundleName() == null) owner = owner.getParent();
        if (owner != null) {
            record.setResourceBundleName(owner.getResourceBundleName());
            record.setResourceBundle(owner.getResourceBundle());
        }
        record.setLoggerName(name);
        log(record);
    }

    public void log(LogRecord record) {
        if (!isLoggable(record.getLevel()) || filter != null && !filter.isLoggable(record)) return;
        for (Logger each = this; each != null; each = each.getUseParentHandlers() ? each.getParent() : null) {
            for (Handler handler : each.getHandlers()) handler.publish(record);
        }
    }

    public boolean isLoggable(Level wanted) {
        Logger owner = this;
        while (owner.level == null && owner.parent != null) owner = owner.parent;
        int least = (owner.level == null ? Level.INFO : owner.level).intValue();
        return wanted.intValue() >= least && least != Level.OFF.intValue();
    }

    public String getName() {
        return name;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = level;
    }

    public Filter getFilter() {
        return filter;
    }

    public void setFilter(Filter filter) {
        this.filter = filter;
    }

    public Logger getParent() {
        return parent;
    }

    public void setParent(Logger parent) {
        this.parent = Objects.requireNonNull(parent);
    }

    public boolean getUseParentHandlers() {
        return usesParentHandlers;
    }

    public void setUseParentHandlers(boolean uses) {
        usesParentHandlers = uses;
    }

    public Handler[] getHandlers() {
        LogManager.getLogManager().prepare(this);
        return handlers.toArray(new Handler[0]);
    }

    public void addHandler(Handler handler) {
        LogManager manager = LogManager.getLogManager();
        manager.prepare(this);
        if (handler.getClass() != ConsoleHandler.class) manager.closeHandlersAtExit();
        handlers.add(handler);
    }

    public void removeHandler(Handler handler) {
        LogManager.getLogManager().prepare(this);
        handlers.remove(handler);
    }
}
