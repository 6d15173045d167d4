import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.Locale;
import java.util.logging.*;

public class Logs extends Cases {
    static final Logger LOG = Logger.getLogger("app.db.pool");

    public static class Brief extends Handler {
        public void publish(LogRecord record) {
            if (isLoggable(record))
                show(() -> all(record.getLoggerName(), record.getLevel(), new SimpleFormatter().formatMessage(record)));
        }

        public void flush() {}

        public void close() {
            System.out.println("closed");
        }
    }

    static ByteArrayInputStream lines(String... lines) {
        return new ByteArrayInputStream(String.join("\n", lines).getBytes());
    }

    public static void main(String[] args) throws Exception {
        System.setErr(System.out);
        LOG.setFilter(record -> {
            record.setInstant(Instant.ofEpochSecond(1600000000));
            return !"secret".equals(record.getMessage());
        });
        Exception failure = new IllegalStateException("bad");
        failure.setStackTrace(new StackTraceElement[0]);
        LOG.info("started");
        LOG.fine("hidden");
        LOG.warning("secret");
        LOG.log(Level.WARNING, "{0} of {1}", all(1200, "many"));
        LOG.log(Level.SEVERE, failure, () -> "failed");
        System.getLogger("app.db.pool").log(System.Logger.Level.ERROR, "by {0}", "System");
        show(() -> all(LOG.getParent().getName(), Logger.getLogger("app").getName(), LOG.getParent().getName()));
        show(() -> all(Level.parse("FINE"), Level.parse("800"), Level.parse("850"),
                Logger.getGlobal().getParent().getLevel()));
        show(() -> Level.parse("fine"));

        LogManager manager = LogManager.getLogManager();
        manager.addConfigurationListener(() -> System.out.println("configured"));
        manager.readConfiguration(lines("handlers = Logs$Brief", ".level = WARNING", "app.level = FINER",
                "web.handlers = java.util.logging.ConsoleHandler", "web.useParentHandlers = false",
                "java.util.logging.SimpleFormatter.format = %4$s|%3$s|%2$s|%5$s%n"));
        LOG.entering("Pool", "take", all(1, 2));
        LOG.finest("hidden");
        Logger.getAnonymousLogger().severe("nameless");
        Logger.getLogger("web.page").info("hidden");
        Logger.getLogger("web.page").warning("slow");
        manager.updateConfiguration(lines("app.level = ALL"), key -> (old, given) -> given == null ? old : given);
        LOG.finest("shown");
        Logger words = Logger.getLogger("words", "Tags$Words");
        Locale.setDefault(Locale.GERMANY);
        words.severe("yes");
        show(Level.WARNING::getLocalizedName);

        LogRecord record = new LogRecord(Level.INFO, "a < b");
        record.setInstant(Instant.ofEpochMilli(5));
        record.setSequenceNumber(1);
        record.setLongThreadID(1);
        System.out.print(new XMLFormatter().format(record));
        Logger.getLogger("").removeHandler(Logger.getLogger("").getHandlers()[0]);
        LOG.addHandler(new StreamHandler(System.out, new SimpleFormatter()));
        LOG.info("flushed at exit");
    }
}
