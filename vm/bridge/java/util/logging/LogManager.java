package java.util.logging;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.Permission;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One tree of loggers, which it keeps for good. The defaults are those of the JDK's logging.properties. */
public class LogManager {
    /** The JDK's handlers ask for it. */
    static final Permission controlPermission = null;

    private static final String PROPERTY = "java.util.logging.";
    private static LogManager instance;

    private final Map<String, Logger> loggers = new HashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private Properties settings = new Properties();
    private Logger root;
    /** The root's handlers are made when they are first wanted. */
    private boolean areRootHandlersDue;
    private boolean closesAtExit;

    protected LogManager() {}

    public static synchronized LogManager getLogManager() {
        if (instance != null) return instance;
        String own = System.getProperty(PROPERTY + "manager");
        instance = own == null ? new LogManager() : made(own, LogManager.class, new LogManager());
        instance.start();
        return instance;
    }

    @SuppressWarnings("deprecation")
    private void start() {
        root = new Logger("", null);
        loggers.put("", root);
        root.setLevel(Level.INFO);
        try {
            readConfiguration();
        } catch (IOException e) {
            // As on java, there are then no handlers.
        }
        addLogger(Logger.global);
    }

    private static <T> T made(String className, Class<T> type, T otherwise) {
        try {
            return className == null ? otherwise : type.cast(Class.forName(className).newInstance());
        } catch (ReflectiveOperationException | ClassCastException e) {
            return otherwise;
        }
    }

    final synchronized Logger demand(String name) {
        if (getLogger(name) == null) addLogger(new Logger(name, null));
        return getLogger(name);
    }

    public synchronized Logger getLogger(String name) {
        return loggers.get(Objects.requireNonNull(name));
    }

    public synchronized Enumeration<String> getLoggerNames() {
        return Collections.enumeration(new ArrayList<>(loggers.keySet()));
    }

    public synchronized boolean addLogger(Logger logger) {
        String name = Objects.requireNonNull(logger.getName());
        if (loggers.putIfAbsent(name, logger) != null) return false;
        for (int dot = name.indexOf('.', 1); dot > 0; dot = name.indexOf('.', dot + 1)) {
            String above = name.substring(0, dot);
            if (getProperty(above + ".level") != null || getProperty(above + ".handlers") != null) demand(above);
        }
        String start = name.concat(".");
        for (Logger each : loggers.values()) {
            if (each == logger || each.getName().startsWith(start)) each.setParent(nearestAbove(each.getName()));
        }
        if (logger.getLevel() == null) logger.setLevel(getLevelProperty(start + "level", null));
        if (!getBooleanProperty(start + "useParentHandlers", true)) logger.setUseParentHandlers(false);
        addHandlers(logger, start + "handlers");
        return true;
    }

    private Logger nearestAbove(String name) {
        Logger found = null;
        while (found == null) found = loggers.get(name = name.substring(0, Math.max(name.lastIndexOf('.'), 0)));
        return found;
    }

    final void prepare(Logger logger) {
        if (logger != root) return;
        synchronized (this) {
            if (!areRootHandlersDue) return;
            areRootHandlersDue = false;
            addHandlers(root, "handlers");
        }
    }

    private List<String> classNames(String key) {
        List<String> names = new ArrayList<>();
        StringTokenizer words = new StringTokenizer(getStringProperty(key, ""), " \t,");
        while (words.hasMoreTokens()) names.add(words.nextToken());
        return names;
    }

    private void addHandlers(Logger logger, String key) {
        if (getProperty(key) == null) return;
        for (String name : classNames(key)) {
            try {
                Handler handler = (Handler) Class.forName(name).newInstance();
                handler.setLevel(getLevelProperty(name + ".level", handler.getLevel()));
                logger.addHandler(handler);
            } catch (Exception e) {
                System.err.println("Can't load log handler \"" + name + "\"\n" + e);
            }
        }
    }

    /** It takes a thread, which a program that logs only to the console can do without. */
    final synchronized void closeHandlersAtExit() {
        if (closesAtExit) return;
        closesAtExit = true;
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(this::reset, "Logging-Cleaner"));
        } catch (IllegalStateException e) {
            // The program is ending already.
        }
    }

    public synchronized void reset() {
        settings = new Properties();
        areRootHandlersDue = false;
        for (Logger logger : loggers.values()) {
            closeHandlers(logger);
            logger.setLevel(logger == root ? Level.INFO : null);
        }
    }

    private static void closeHandlers(Logger logger) {
        for (Handler handler : logger.handlers) {
            logger.handlers.remove(handler);
            try {
                handler.close();
            } catch (RuntimeException e) {
                // The others must still be closed.
            }
        }
    }

    public void readConfiguration() throws IOException {
        if (made(System.getProperty(PROPERTY + "config.class"), Object.class, null) != null) return;
        reconfigure(standing());
    }

    private static Properties standing() throws IOException {
        String file = System.getProperty(PROPERTY + "config.file");
        if (file != null) {
            try (InputStream in = new FileInputStream(file)) {
                return read(in);
            }
        }
        Properties usual = new Properties();
        usual.setProperty("handlers", PROPERTY + "ConsoleHandler");
        usual.setProperty(".level", "INFO");
        usual.setProperty(PROPERTY + "ConsoleHandler.level", "INFO");
        usual.setProperty(PROPERTY + "ConsoleHandler.formatter", PROPERTY + "SimpleFormatter");
        usual.setProperty(PROPERTY + "FileHandler.limit", "50000");
        return usual;
    }

    private static Properties read(InputStream in) throws IOException {
        Properties read = new Properties();
        try {
            read.load(in);
        } catch (IllegalArgumentException e) {
            throw new IOException(e.getMessage(), e);
        }
        return read;
    }

    public void readConfiguration(InputStream in) throws IOException {
        reconfigure(read(in));
    }

    private void reconfigure(Properties next) {
        synchronized (this) {
            reset();
            settings = next;
            if (getProperty("config") != null) {
                for (String name : classNames("config")) made(name, Object.class, null);
            }
            for (Logger logger : loggers.values())
                logger.setLevel(getLevelProperty(logger.getName() + ".level", logger.getLevel()));
            areRootHandlersDue = true;
            addHandlers(root, ".handlers");
        }
        tellListeners();
    }

    public void updateConfiguration(Function<String, BiFunction<String, String, String>> mapper) throws IOException {
        update(standing(), mapper);
    }

    public void updateConfiguration(InputStream in, Function<String, BiFunction<String, String, String>> mapper)
            throws IOException {
        update(read(in), mapper);
    }

    private void update(Properties given, Function<String, BiFunction<String, String, String>> mapper) {
        synchronized (this) {
            Set<String> keys = new TreeSet<>(settings.stringPropertyNames());
            keys.addAll(given.stringPropertyNames());
            Properties next = new Properties();
            List<String> changed = new ArrayList<>();
            for (String key : keys) {
                String value = given.getProperty(key);
                if (mapper != null) value = mapper.apply(key).apply(getProperty(key), value);
                if (value != null) next.setProperty(key, value);
                if (!Objects.equals(value == null ? null : value.trim(), getStringProperty(key, null)))
                    changed.add(key);
            }
            settings = next;
            for (String key : changed) apply(key);
        }
        tellListeners();
    }

    private void apply(String key) {
        int dot = key.lastIndexOf('.');
        Logger logger = loggers.get(key.substring(0, Math.max(dot, 0)));
        if (logger == null) return;
        if (key.endsWith(".level")) logger.setLevel(getLevelProperty(key, logger.getLevel()));
        if (key.endsWith(".useParentHandlers")) logger.setUseParentHandlers(getBooleanProperty(key, true));
        if (key.startsWith("handlers", dot + 1) && key.endsWith("handlers")) {
            closeHandlers(logger);
            if (logger == root) areRootHandlersDue = true;
            addHandlers(logger, logger.getName() + ".handlers");
        }
    }

    public synchronized LogManager addConfigurationListener(Runnable listener) {
        removeConfigurationListener(listener);
        listeners.add(listener);
        return this;
    }

    public synchronized void removeConfigurationListener(Runnable listener) {
        listeners.remove(Objects.requireNonNull(listener));
    }

    private void tellListeners() {
        for (Runnable listener : listeners.toArray(new Runnable[0])) listener.run();
    }

    public String getProperty(String key) {
        return settings.getProperty(key);
    }

    public void checkAccess() {}

    // The JDK's handlers and formatters call the rest.

    void checkPermission() {}

    String getStringProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value.trim();
    }

    long getLongProperty(String key, long otherwise) {
        try {
            return getProperty(key) == null ? otherwise : Long.parseLong(getStringProperty(key, null));
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    int getIntProperty(String key, int otherwise) {
        long value = getLongProperty(key, otherwise);
        return value == (int) value ? (int) value : otherwise;
    }

    boolean getBooleanProperty(String key, boolean otherwise) {
        String value = getProperty(key);
        if ("true".equalsIgnoreCase(value) || "1".equals(value)) return true;
        return otherwise && !"false".equalsIgnoreCase(value) && !"0".equals(value);
    }

    Level getLevelProperty(String key, Level otherwise) {
        Level level = getProperty(key) == null ? null : Level.findLevel(getStringProperty(key, null));
        return level == null ? otherwise : level;
    }

    Filter getFilterProperty(String key, Filter otherwise) {
        return made(getProperty(key), Filter.class, otherwise);
    }

    Formatter getFormatterProperty(String key, Formatter otherwise) {
        return made(getProperty(key), Formatter.class, otherwise);
    }
}
