import static support.Out.*;

import java.util.*;
import java.util.regex.*;

/** Cases that the seeded calls seldom draw. */
public class Corners {
    public static void main(String[] args) {
        for (String pattern : new String[] {"(?)*", "a(?i)+", "(?i)?", "(?x) *", "(?i){2}", "(?i:)*", "(?i)\\Q*"}) {
            try {
                say(pattern, Pattern.matches(pattern, ""));
            } catch (PatternSyntaxException e) {
                say(pattern, e.getDescription());
            }
        }
        int[] fields = {Calendar.WEEK_OF_YEAR, Calendar.WEEK_OF_MONTH, Calendar.DAY_OF_YEAR, Calendar.DAY_OF_WEEK,
            Calendar.DAY_OF_WEEK_IN_MONTH};
        for (int field : fields) {
            for (String zone : new String[] {"GMT+05:30", "GMT-08"}) {
                for (long hours = 0; hours < 7 * 24; hours += 19) {
                    Calendar calendar = new GregorianCalendar(TimeZone.getTimeZone("UTC"));
                    calendar.setTimeInMillis(1_110_000_000_000L + hours * 3_600_000);
                    calendar.setTimeZone(TimeZone.getTimeZone(zone));
                    calendar.set(field, 3);
                    say(field, zone, hours, calendar.getTimeInMillis());
                }
            }
        }
    }
}
