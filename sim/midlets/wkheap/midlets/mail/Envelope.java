package wkheap.midlets.mail;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

/** What stays in memory of a message. The rest is in its record. */
final class Envelope {
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    final int recordId;
    final String from;
    final String to;
    final String subject;
    final String messageId;
    final long time;
    boolean read;

    Envelope(int recordId, Mime message) {
        this.recordId = recordId;
        from = message.header("from");
        to = message.header("to");
        subject = message.header("subject");
        messageId = message.header("message-id");
        time = parseDate(message.header("date"));
    }

    /** The sender's name, or the address if there is no name. */
    String sender() {
        int bracket = from.indexOf('<');
        return bracket > 0 ? from.substring(0, bracket).trim() : from;
    }

    String date() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(new Date(time));
        int month = 3 * calendar.get(Calendar.MONTH);
        int minute = calendar.get(Calendar.MINUTE);
        return calendar.get(Calendar.DAY_OF_MONTH) + " " + MONTHS.substring(month, month + 3) + " "
                + calendar.get(Calendar.HOUR_OF_DAY) + (minute < 10 ? ":0" : ":") + minute;
    }

    /** Reads "Mon, 27 Dec 2004 09:14:05 +0100". Any other form counts as now. */
    private static long parseDate(String text) {
        text = text.substring(text.indexOf(',') + 1).trim();
        if (text.indexOf(' ') == 1) {
            text = "0" + text;
        }
        if (text.length() < 26) {
            return System.currentTimeMillis();
        }
        try {
            Calendar calendar = Calendar.getInstance(TimeZone.getTimeZone("GMT"));
            calendar.set(Calendar.YEAR, number(text, 7, 11));
            calendar.set(Calendar.MONTH, MONTHS.indexOf(text.substring(3, 6)) / 3);
            calendar.set(Calendar.DAY_OF_MONTH, number(text, 0, 2));
            calendar.set(Calendar.HOUR_OF_DAY, number(text, 12, 14));
            calendar.set(Calendar.MINUTE, number(text, 15, 17));
            calendar.set(Calendar.SECOND, number(text, 18, 20));
            calendar.set(Calendar.MILLISECOND, 0);
            long zone = (number(text, 22, 24) * 60 + number(text, 24, 26)) * 60000L;
            return calendar.getTime().getTime() + (text.charAt(21) == '-' ? zone : -zone);
        } catch (NumberFormatException e) {
            return System.currentTimeMillis();
        }
    }

    private static int number(String text, int start, int end) {
        return Integer.parseInt(text.substring(start, end));
    }
}
