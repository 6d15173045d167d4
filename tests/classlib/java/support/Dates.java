package support;

import java.util.*;

public final class Dates {
    private Dates() {}

    public static GregorianCalendar at(Date date, TimeZone zone) {
        GregorianCalendar calendar = new GregorianCalendar(zone);
        calendar.setTime(date);
        return calendar;
    }

    public static int[] fields(Calendar calendar) {
        int[] fields = new int[Calendar.FIELD_COUNT];
        for (int i = 0; i < fields.length; i++) fields[i] = calendar.get(i);
        return fields;
    }
}
