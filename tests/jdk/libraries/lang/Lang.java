import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import org.apache.commons.lang3.*;
import org.apache.commons.lang3.Range;
import org.apache.commons.lang3.builder.*;
import org.apache.commons.lang3.concurrent.*;
import org.apache.commons.lang3.event.*;
import org.apache.commons.lang3.exception.*;
import org.apache.commons.lang3.math.*;
import org.apache.commons.lang3.mutable.*;
import org.apache.commons.lang3.reflect.*;
import org.apache.commons.lang3.text.*;
import org.apache.commons.lang3.time.*;
import org.apache.commons.lang3.tuple.*;

public class Lang {
    @Retention(RetentionPolicy.RUNTIME)
    public @interface Unit {
        String value();
    }

    public static class Item implements Cloneable, java.io.Serializable {
        private String name;
        @Unit("g") private final long weight;
        @ToStringExclude @EqualsExclude int[] codes = {1, 2};
        List<? extends Number> sizes = List.of(1);

        public Item(String name, long weight) {
            this.name = name;
            this.weight = weight;
        }

        public String label(CharSequence prefix, int... more) {
            return prefix + name + more.length;
        }

        public Item clone() {
            return new Item(name + "'", weight);
        }
    }

    static class Names extends HashMap<String, List<Integer>> {}

    interface Case {
        Object[] run() throws Exception;
    }

    static Object[] all(Object... values) {
        return values;
    }

    static void tell(Case each) {
        try {
            System.out.println(Arrays.deepToString(each.run()));
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    static void text() {
        tell(() -> all(StringUtils.abbreviateMiddle("abcdefghij", "..", 7), StringUtils.center("a", 6, "xy"),
                StringUtils.splitByCharacterTypeCamelCase("fooBAR12 x"), StringUtils.join(List.of(1, 2), ';'),
                StringUtils.replaceEach("abc", new String[] {"a", "b"}, new String[] {"b", "c"}),
                StringUtils.getLevenshteinDistance("kitten", "sitting"), StringUtils.swapCase("\u00c9t\u00e9"),
                StringUtils.normalizeSpace(" a \t b "), StringUtils.containsIgnoreCase("Stra\u00dfe", "STRA")));
        tell(() -> all(StringUtils.stripAccents("\u00e9cole \u0141")));
        tell(() -> all(StringEscapeUtils.escapeHtml4("<\u00e9>"), StringEscapeUtils.unescapeJava("\\u0041\\t"),
                WordUtils.wrap("one two three four", 9), CharSetUtils.squeeze("hello", "k-p"),
                StrSubstitutor.replace("${a}!", Map.of("a", 1)), RegExUtils.removeAll("a1b22", "\\d"),
                RandomStringUtils.random(8, 0, 0, true, true, null, new Random(1))));
        tell(() -> all(NumberUtils.createNumber("0x1F"), NumberUtils.createNumber("1.23456789012345678901e400"),
                Fraction.getFraction(0.75).add(Fraction.ONE_THIRD), NumberUtils.toScaledBigDecimal(2.345),
                BooleanUtils.toBoolean("on"), Range.between(1, 5).fit(9), new MutableInt(2).addAndGet(3)));
        tell(() -> all(ArrayUtils.addAll(new String[] {"a"}, "b"), ArrayUtils.removeAll(new int[] {1, 2, 3}, 1),
                ArrayUtils.toString(new long[][] {{1}, null}), Pair.of(1, "a").compareTo(Pair.of(1, "b")),
                Triple.of(1, 2, 3), EnumUtils.generateBitVector(TimeUnit.class, TimeUnit.DAYS),
                LocaleUtils.toLocale("fr_CA"), Validate.notEmpty(List.of(), "no %s", "items")));
    }

    static void reflection() {
        Item item = new Item("nut", 3);
        tell(() -> all(ToStringBuilder.reflectionToString(item, ToStringStyle.JSON_STYLE),
                ToStringBuilder.reflectionToString(item, ToStringStyle.SHORT_PREFIX_STYLE),
                EqualsBuilder.reflectionEquals(item, new Item("nut", 3)), HashCodeBuilder.reflectionHashCode(item),
                CompareToBuilder.reflectionCompare(item, ObjectUtils.clone(item)),
                new ReflectionDiffBuilder<>(item, item.clone(), ToStringStyle.NO_CLASS_NAME_STYLE).build().getDiffs()
                        .get(0)));
        tell(() -> all(FieldUtils.readField(item, "name", true), FieldUtils.getAllFields(Item.class),
                MethodUtils.invokeMethod(item, "label", "a ", 1, 2), MethodUtils.invokeMethod("abc", "indexOf", "c"),
                ConstructorUtils.invokeConstructor(Item.class, "bolt", 4).weight,
                MethodUtils.invokeStaticMethod(Math.class, "max", 1L, 2L),
                AnnotationUtils.toString(FieldUtils.getFieldsWithAnnotation(Item.class, Unit.class)[0]
                        .getAnnotation(Unit.class))));
        tell(() -> all(TypeUtils.isAssignable(Names.class, new TypeLiteral<Map<String, ? extends List<?>>>() {}.value),
                new TreeSet<>(TypeUtils.getTypeArguments(Names.class, Map.class).values().stream()
                        .map(TypeUtils::toString).toList()),
                TypeUtils.toString(Item.class.getDeclaredField("sizes").getGenericType()),
                ClassUtils.getClass("java.util.Map.Entry[]"), ClassUtils.getAllInterfaces(Item.class),
                ClassUtils.getAbbreviatedName(StringUtils.class, 20), StringUtils.class.getPackage(),
                StringUtils.class.getPackage().getImplementationVersion()));
        tell(() -> {
            EventListenerSupport<Runnable> listeners = EventListenerSupport.create(Runnable.class);
            MutableInt calls = new MutableInt();
            listeners.addListener(calls::increment);
            listeners.fire().run();
            Throwable error = new ContextedRuntimeException("outer", new Error("inner")).addContextValue("k", 1);
            return all(calls, ExceptionUtils.getRootCauseMessage(error), error.getMessage());
        });
        tell(() -> all(SerializationUtils.clone(item).name, SerializationUtils.serialize(Pair.of("a", 1)).length));
    }

    static void time() {
        Date date = new Date(1582979400000L);
        tell(() -> all(DateFormatUtils.ISO_8601_EXTENDED_DATETIME_TIME_ZONE_FORMAT.format(date),
                FastDateFormat.getInstance("EEE d MMMM yyyy h:mm a z").format(date),
                DateUtils.parseDate("3 Mar 2001", "yyyy-MM-dd", "d MMM yyyy"), DateUtils.addYears(date, 1),
                DateUtils.round(date, Calendar.MONTH), DurationFormatUtils.formatDurationWords(93784000, true, true),
                DurationFormatUtils.formatPeriod(0, date.getTime(), "y-M-d")));
        tell(() -> {
            StopWatch watch = StopWatch.createStarted();
            BackgroundInitializer<String> later = new CallableBackgroundInitializer<>(() -> "ready");
            later.start();
            return all(later.get(), watch.getNanoTime() >= 0, ThreadUtils.findThreadsByName("main").size());
        });
    }

    public static void main(String[] args) {
        if (args.length > 0) {
            tell(() -> all(SystemUtils.isJavaVersionAtLeast(JavaVersion.JAVA_11), SystemUtils.FILE_SEPARATOR));
            return;
        }
        text();
        reflection();
        time();
    }
}
