import java.lang.annotation.*;
import java.math.*;
import java.nio.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.regex.*;

/** The texts of common mistakes, some of which differ from one Java to the next. */
public class Faults {
    enum Coin { HEAD }
    interface Step { Object run() throws Exception; }
    interface Deed { void run() throws Exception; }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Tag { Class<?>[] value(); }

    @Tag({Coin.class, Coin[].class})
    static class Tagged {}

    static void show(Step step) {
        try {
            System.out.println(step.run());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    static void perform(Deed deed) {
        show(() -> { deed.run(); return "done"; });
    }

    static StringBuilder built() {
        return new StringBuilder("abc");
    }

    public static void main(String[] args) {
        show(() -> "abc".charAt(-1));
        show(() -> "abc".substring(4));
        show(() -> "abc".substring(2, 1));
        show(() -> "abc".repeat(-1));
        show(() -> new String(new char[2], 1, 5));
        show(() -> new String(new byte[2], 1, 5));
        perform(() -> "abc".getChars(0, 3, new char[1], 0));
        show(() -> built().charAt(3));
        show(() -> new StringBuffer().charAt(3));
        show(() -> built().deleteCharAt(3));
        show(() -> built().insert(5, "x"));
        show(() -> built().delete(4, 9));
        show(() -> built().replace(2, 1, "x"));
        show(() -> built().substring(1, 9));
        show(() -> built().append("x", 0, 4));
        perform(() -> built().setCharAt(3, 'x'));
        perform(() -> built().setLength(-1));
        show(() -> Integer.parseInt(null));
        show(() -> Integer.parseInt(""));
        show(() -> Integer.parseInt("99999999999"));
        show(() -> Long.parseLong("g", 16));
        show(() -> Byte.parseByte("300"));
        show(() -> Double.parseDouble("1,5"));
        show(() -> new BigInteger("1x"));
        show(() -> BigInteger.ONE.divide(BigInteger.ZERO));
        show(() -> Math.toIntExact(1L << 40));
        show(() -> Coin.valueOf("EDGE"));
        show(() -> (String) (Object) Coin.HEAD);
        show(() -> (Tagged) (Object) Coin.HEAD);
        show(() -> (String[]) new Object[0]);
        show(() -> (Coin[]) (Object) new int[0]);
        show(() -> new TreeSet<Object>().add(new Tagged()));
        show(() -> new ArrayList<>(-1));
        show(() -> new ArrayList<>().set(0, 1));
        show(() -> new ArrayList<>().remove(0));
        perform(() -> new ArrayList<>().add(2, 1));
        show(() -> new ArrayList<>().subList(0, 2));
        show(() -> new ArrayList<>().iterator().next());
        show(() -> new LinkedList<>().removeFirst());
        show(() -> new Vector<>().get(1));
        show(() -> Arrays.asList(1).get(1));
        show(() -> Arrays.copyOfRange(new int[1], 1, 0));
        perform(() -> Arrays.fill(new int[1], 0, 3, 0));
        show(() -> List.of().get(0));
        show(() -> Set.of(1, 1));
        show(() -> new TreeMap<>().firstKey());
        show(() -> new HashMap<>(-1));
        show(() -> Collections.max(new ArrayList<Integer>()));
        show(() -> new Random().nextInt(0));
        show(() -> new Random().nextInt(3, 1));
        show(() -> new BitSet().get(-1));
        show(() -> new Scanner("x").nextInt());
        show(() -> new Scanner("").nextLine());
        show(() -> Pattern.compile("a("));
        show(() -> Pattern.compile("a").matcher("b").group());
        show(() -> "a".replaceAll("a", "$1"));
        show(() -> String.format("%s %s", 1));
        show(() -> String.format("%q", 1));
        show(() -> ByteBuffer.allocate(1).position(2));
        show(() -> Base64.getDecoder().decode("a*"));
        show(() -> Class.forName("no.Such"));
        show(() -> Tagged.class.getMethod("none", int.class));
        perform(() -> new Object().wait());
        perform(() -> Thread.sleep(-1));
        perform(() -> Thread.currentThread().start());
        perform(() -> { Thread.currentThread().interrupt(); Thread.sleep(1); });
        show(() -> Tagged.class.getAnnotation(Tag.class));
        show(() -> {
            Properties settings = new Properties();
            for (String key : "zeta port name b".split(" ")) settings.setProperty(key, "1");
            java.io.StringWriter text = new java.io.StringWriter();
            settings.store(text, null);
            return text.toString().replaceFirst("#.*\n", "");
        });
        show(() -> Runtime.version().feature() + " " + System.getProperty("java.class.version") + " "
                + System.getProperty("java.version").split("\\D")[0] + " "
                + System.getProperties().get("java.vm.specification.version"));
    }
}
