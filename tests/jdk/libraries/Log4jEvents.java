import java.io.ByteArrayInputStream;
import java.util.Map;
import org.apache.logging.log4j.*;
import org.apache.logging.log4j.core.config.ConfigurationSource;
import org.apache.logging.log4j.core.config.Configurator;
import org.apache.logging.log4j.message.StringMapMessage;

/** Logs through Log4j 2, configured by XML: levels, patterns, markers, filters, context and exceptions. */
public class Log4jEvents {
    static final String CONFIGURATION = """
            <Configuration status="warn">
              <Properties><Property name="shop">tea</Property></Properties>
              <Appenders>
                <Console name="all" target="SYSTEM_OUT">
                  <PatternLayout pattern="[%t] %-5level %c{1.} ${shop} %X %marker %M - %msg %ex{short.message}%n"/>
                </Console>
                <Console name="audit" target="SYSTEM_OUT">
                  <MarkerFilter marker="AUDIT" onMatch="ACCEPT" onMismatch="DENY"/>
                  <PatternLayout pattern="audit %sn %enc{%m}{JSON}%n"/>
                </Console>
              </Appenders>
              <Loggers>
                <Logger name="shop.till" level="debug"><AppenderRef ref="audit"/></Logger>
                <Root level="info"><AppenderRef ref="all"/></Root>
              </Loggers>
            </Configuration>""";

    public static void main(String[] args) throws Exception {
        Configurator.initialize(null, new ConfigurationSource(new ByteArrayInputStream(CONFIGURATION.getBytes())));
        Logger main = LogManager.getLogger();
        Logger till = LogManager.getLogger("shop.till");
        Marker audit = MarkerManager.getMarker("AUDIT");
        main.info("Opening with {} tills and {}", 2, new int[] {5, 10});
        main.debug("Not shown");
        try (var context = CloseableThreadContext.put("user", "ada")) {
            for (int i = 1; i <= 3; i++) till.debug(audit, "Sold \"{}\" cups", i);
            till.printf(Level.WARN, "Only %.2f kg left", 0.256);
            till.info(new StringMapMessage(Map.of("item", "pot", "count", "1")));
        }
        main.error("Cannot close", new IllegalStateException("drawer is open"));
        Configurator.setRootLevel(Level.TRACE);
        main.trace("Now shown: {}", () -> 6 * 7);
        Thread worker = new Thread(() -> till.atWarn().withLocation().log("From another thread"), "worker");
        worker.start();
        worker.join();
        LogManager.shutdown();
    }
}
