package javax.microedition.lcdui;

import java.util.Calendar;
import java.util.Date;
import java.util.TimeZone;

public class DateField extends Item {
    public static final int DATE = 1, TIME = 2, DATE_TIME = 3;

    private static final long MINUTE = 60000, DAY = 24 * 60 * MINUTE, UNSET = Long.MIN_VALUE;

    private final TimeZone zone;
    private int mode;
    private long millis = UNSET;

    public DateField(String label, int mode) {
        this(label, mode, null);
    }

    public DateField(String label, int mode, TimeZone timeZone) {
        super(label);
        this.mode = checkedMode(mode);
        zone = timeZone == null ? TimeZone.getDefault() : timeZone;
    }

    public Date getDate() {
        long shown = millis;
        return shown == UNSET ? null : new Date(shown);
    }

    /** A time of day must lie on 1 January 1970. Any other date leaves a TIME field unset. */
    public void setDate(Date date) {
        long wanted = date == null ? UNSET : date.getTime();
        if (wanted != UNSET && mode == TIME && wanted + zone.getOffset(wanted) != sinceMidnight(wanted))
            wanted = UNSET;
        store(wanted);
    }

    public int getInputMode() {
        return mode;
    }

    public void setInputMode(int mode) {
        this.mode = checkedMode(mode);
        store(millis);
    }

    private static int checkedMode(int mode) {
        if (mode < DATE || mode > DATE_TIME) throw new IllegalArgumentException();
        return mode;
    }

    private long sinceMidnight(long time) {
        return ((time + zone.getOffset(time)) % DAY + DAY) % DAY;
    }

    /** Keeps only what the mode shows. */
    private void store(long time) {
        if (time != UNSET) {
            long ofDay = sinceMidnight(time);
            if (mode == TIME) time = ofDay - zone.getOffset(0);
            time -= mode == DATE ? ofDay : ofDay % MINUTE;
        }
        millis = time;
        itemChanged();
    }

    /** The user enters what a clock on the wall shows, counted as if it were UTC. */
    final void userSet(long wallMillis) {
        long before = millis;
        store(wallMillis - zone.getOffset(wallMillis));
        if (millis != before) tellStateListener();
    }

    private String shownText() {
        long time = millis;
        if (time == UNSET) return mode == DATE ? "<date>" : mode == TIME ? "<time>" : "<date and time>";
        Calendar calendar = Calendar.getInstance(zone);
        calendar.setTimeInMillis(time);
        StringBuffer text = new StringBuffer();
        if (mode != TIME) {
            text.append(calendar.get(Calendar.YEAR)).append('-');
            twoDigits(text, calendar.get(Calendar.MONTH) + 1).append('-');
            twoDigits(text, calendar.get(Calendar.DATE));
        }
        if (mode == DATE_TIME) text.append(' ');
        if (mode != DATE) {
            twoDigits(text, calendar.get(Calendar.HOUR_OF_DAY)).append(':');
            twoDigits(text, calendar.get(Calendar.MINUTE));
        }
        return text.toString();
    }

    private static StringBuffer twoDigits(StringBuffer text, int number) {
        return text.append(number / 10).append(number % 10);
    }

    final boolean takesFocus() {
        return true;
    }

    final int bestContentHeight(int width) {
        return Theme.plain().getHeight() + 2 * Theme.GAP;
    }

    final void paintContent(Graphics g, int width, int height, boolean focused) {
        Theme.outline(g, focused, 0, 0, width, height);
        g.setColor(millis == UNSET ? Theme.BORDER : Theme.INK);
        Lines.paintFirst(g, shownText(), Theme.plain(), Theme.MARGIN, Theme.GAP, width - 2 * Theme.MARGIN);
    }

    final void describeItem() {
        Host.addItem(Host.DATE, label, shownText(), mode, 0);
    }
}
