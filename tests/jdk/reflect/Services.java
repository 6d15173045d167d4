import java.util.*;

public class Services {
    public interface Codec {}

    public static class First implements Codec {}

    public static class Second implements Codec {}

    public static class Failing implements Codec {
        public Failing() {
            throw new IllegalStateException("no");
        }
    }

    public static class Closed implements Codec {
        private Closed() {}
    }

    public static void main(String[] args) {
        ServiceLoader<Codec> codecs = ServiceLoader.load(Codec.class);
        for (Iterator<Codec> each = codecs.iterator(); each.hasNext();) Check.tell(() -> each.next().getClass());
        Codec first = codecs.findFirst().get();
        Iterator<Codec> old = codecs.iterator();
        Check.say(codecs, old.next() == first);
        codecs.reload();
        Check.kind(old::hasNext);
        Check.say(codecs.findFirst().get() == first, ServiceLoader.loadInstalled(Codec.class).findFirst(),
                ServiceLoader.load(Services.class).findFirst());
    }
}
