package java.util.concurrent;

import java.time.Duration;
import java.time.temporal.ChronoUnit;

final class TimeUnitPatch {
    /** Rounds towards zero, and saturates. */
    public static long convert(TimeUnit self, Duration duration) {
        long seconds = duration.getSeconds();
        long nanos = duration.getNano();
        if (seconds < 0 && nanos > 0) {
            seconds++;
            nanos -= 1000_000_000;
        }
        long whole = self.convert(seconds, TimeUnit.SECONDS);
        long sum = whole + self.convert(nanos, TimeUnit.NANOSECONDS);
        return whole > 0 && sum < 0 ? Long.MAX_VALUE : whole < 0 && sum > 0 ? Long.MIN_VALUE : sum;
    }

    public static ChronoUnit toChronoUnit(TimeUnit self) {
        return ChronoUnit.values()[self == TimeUnit.DAYS ? ChronoUnit.DAYS.ordinal() : self.ordinal()];
    }

    public static TimeUnit of(ChronoUnit unit) {
        for (TimeUnit each : TimeUnit.values()) {
            if (unit.equals(toChronoUnit(each))) return each;
        }
        throw new IllegalArgumentException("No TimeUnit equivalent for " + unit);
    }
}
