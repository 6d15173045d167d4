package java.util;

/** One call of Date.parse, whose specification gives the rules. */
final class DateReader {
    private static final String[] WORDS = ("am pm monday tuesday wednesday thursday friday saturday sunday "
            + "january february march april may june july august september october november december "
            + "gmt ut utc est edt cst cdt mst mdt pst pdt").split(" ");
    private static final int FIRST_DAY = 2, FIRST_MONTH = 9, FIRST_ZONE = 21, FIRST_AMERICAN = 24;
    private static final int UNSET = Integer.MIN_VALUE;

    private final String text;
    private int at;
    /** The sign or separator before a number, or 0. */
    private char mark;
    private int year = UNSET, month = UNSET, day = UNSET, hour = UNSET, minute = UNSET, second = UNSET;
    private int minutesWest = UNSET;

    DateReader(String text) {
        require(text != null);
        this.text = text;
    }

    private static void require(boolean isRight) {
        if (!isRight) throw new IllegalArgumentException();
    }

    private char next() {
        return at < text.length() ? text.charAt(at) : ' ';
    }

    long read() {
        while (at < text.length()) {
            char c = next();
            if (c >= '0' && c <= '9') {
                int value = 0;
                for (; next() >= '0' && next() <= '9'; at++) value = 10 * value + next() - '0';
                take(value, next());
                mark = 0;
            } else if (isLetter(c)) {
                int start = at;
                while (isLetter(next())) at++;
                take(text.substring(start, at).toLowerCase(Locale.ROOT));
                mark = 0;
            } else if (c == '(') {
                int depth = 0;
                do {
                    depth += next() == '(' ? 1 : next() == ')' ? -1 : 0;
                } while (++at < text.length() && depth > 0);
            } else {
                require(c <= ' ' || ",/:+-".indexOf(c) >= 0);
                if (c > ' ' && c != ',') mark = c;
                at++;
            }
        }
        require(year != UNSET && month != UNSET && day != UNSET);
        if (year < 100) {
            int earliest = new GregorianCalendar().get(Calendar.YEAR) - 80;
            year = earliest + Math.floorMod(year - earliest, 100);
        }
        TimeZone zone = minutesWest == UNSET ? TimeZone.getDefault() : new TimeZone.Fixed("", -60000 * minutesWest);
        Calendar calendar = new GregorianCalendar(zone, null, true);
        calendar.set(year, month, day, Math.max(hour, 0), Math.max(minute, 0), Math.max(second, 0));
        return calendar.getTimeInMillis();
    }

    private static boolean isLetter(char c) {
        return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
    }

    private void take(int value, char after) {
        boolean ends = after <= ' ' || after == ',';
        if (mark == '+' || mark == '-' && year != UNSET) {
            require(minutesWest == UNSET || minutesWest == 0);
            minutesWest = (mark == '+' ? -1 : 1) * (value < 24 ? 60 * value : value / 100 * 60 + value % 100);
        } else if (value >= 70) {
            require(year == UNSET && (ends || after == '/'));
            year = value;
        } else if (after == ':') {
            require(minute == UNSET);
            if (hour == UNSET) hour = value;
            else minute = value;
        } else if (after == '/') {
            require(month == UNSET || day == UNSET);
            if (month == UNSET) month = value - 1;
            else day = value;
        } else {
            require(ends || after == '-');
            if (hour != UNSET && minute == UNSET) minute = value;
            else if (minute != UNSET && second == UNSET) second = value;
            else if (day == UNSET) day = value;
            else {
                require(year == UNSET && month != UNSET);
                year = value;
            }
        }
    }

    /** The start of a word will do. */
    private void take(String word) {
        int index = WORDS.length - 1;
        while (index >= 0 && !WORDS[index].startsWith(word)) index--;
        require(index >= 0 && word.length() > 1);
        if (index < FIRST_DAY) {
            require(hour >= 1 && hour <= 12);
            hour = hour % 12 + 12 * index;
        } else if (index >= FIRST_AMERICAN) {
            int place = index - FIRST_AMERICAN;
            minutesWest = 60 * (5 + place / 2 - place % 2);
        } else if (index >= FIRST_ZONE) {
            minutesWest = 0;
        } else if (index >= FIRST_MONTH) {
            require(month == UNSET);
            month = index - FIRST_MONTH;
        }
    }
}
