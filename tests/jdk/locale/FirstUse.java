import java.text.DecimalFormat;
import java.text.SimpleDateFormat;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;

/** Each use stands alone, so that it can be tried in a small heap. */
public class FirstUse {
    public static void main(String[] args) throws Exception {
        System.out.println(use(args[0]));
    }

    static Object use(String name) throws Exception {
        switch (name) {
            case "decimal":
                return new DecimalFormat("#,##0.00").format(1234567.891);
            case "pattern":
                return DateTimeFormatter.ofPattern("EEE d MMM yyyy").format(LocalDate.of(2020, 5, 1));
            case "date":
                return new SimpleDateFormat("EEE d MMM yyyy HH:mm z", Locale.GERMANY).format(new Date(0));
            case "zone":
                return Instant.EPOCH.atZone(ZoneId.of("America/New_York"));
            case "bundle":
                return ResourceBundle.getBundle("texts.Greetings", Locale.GERMANY).getString("hello") + ' '
                        + ResourceBundle.getBundle("texts.Greetings", Locale.GERMANY).getString("bye") + ' '
                        + ResourceBundle.getBundle("texts.Greetings", Locale.FRANCE).getString("hello");
            case "manager":
                return java.util.logging.LogManager.getLogManager().getLogger("global").getParent().getHandlers()
                        .length;
            case "names":
                return ZonedDateTime.parse("2021-07-04 12:30 PDT", DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm z"));
            default:
                return LocalDateTime.now().withNano(0).withSecond(0);
        }
    }
}
