package support;

import java.util.*;

public enum Day {
    MON,
    TUE,
    WED,
    THU,
    FRI,
    SAT {
        public String toString() {
            return "Saturday";
        }
    },
    SUN;

    public static Day any() {
        return Draw.oneOf(values());
    }

    public static List<Day> some() {
        List<Day> days = new ArrayList<>();
        for (int item : Draw.items()) days.add(values()[item % 7]);
        return days;
    }

    public static Map<Day, Integer> pairs() {
        Map<Day, Integer> pairs = new TreeMap<>();
        for (Day day : some()) pairs.put(day, Draw.item());
        return pairs;
    }
}
