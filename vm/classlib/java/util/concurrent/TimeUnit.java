package java.util.concurrent;

public enum TimeUnit {
    NANOSECONDS(1),
    MICROSECONDS(1000),
    MILLISECONDS(1000_000),
    SECONDS(1000_000_000),
    MINUTES(60_000_000_000L),
    HOURS(3600_000_000_000L),
    DAYS(86400_000_000_000L);

    private final long nanos;

    TimeUnit(long nanos) {
        this.nanos = nanos;
    }

    /** Saturates where the result would overflow. */
    public long convert(long amount, TimeUnit unit) {
        if (unit.nanos <= nanos) return amount / (nanos / unit.nanos);
        long factor = unit.nanos / nanos;
        long most = Long.MAX_VALUE / factor;
        return amount > most ? Long.MAX_VALUE : amount < -most ? Long.MIN_VALUE : amount * factor;
    }

    public long toNanos(long amount) {
        return NANOSECONDS.convert(amount, this);
    }

    public long toMicros(long amount) {
        return MICROSECONDS.convert(amount, this);
    }

    public long toMillis(long amount) {
        return MILLISECONDS.convert(amount, this);
    }

    public long toSeconds(long amount) {
        return SECONDS.convert(amount, this);
    }

    public long toMinutes(long amount) {
        return MINUTES.convert(amount, this);
    }

    public long toHours(long amount) {
        return HOURS.convert(amount, this);
    }

    public long toDays(long amount) {
        return DAYS.convert(amount, this);
    }

    public void sleep(long amount) throws InterruptedException {
        if (amount > 0) Thread.sleep(toMillis(amount), oddNanos(amount));
    }

    public void timedWait(Object monitor, long amount) throws InterruptedException {
        if (amount > 0) monitor.wait(toMillis(amount), oddNanos(amount));
    }

    public void timedJoin(Thread thread, long amount) throws InterruptedException {
        if (amount > 0) thread.join(toMillis(amount), oddNanos(amount));
    }

    private int oddNanos(long amount) {
        return nanos < 1000_000 ? (int) (amount % (1000_000 / nanos) * nanos) : 0;
    }
}
