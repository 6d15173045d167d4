import java.lang.ref.*;
import java.util.*;

public class Queues {
    static final class Numbered extends WeakReference<Object> {
        final int number;

        Numbered(Object referent, ReferenceQueue<Object> queue, int number) {
            super(referent, queue);
            this.number = number;
        }
    }

    public static void main(String[] args) throws Exception {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Object[] held = {new Object(), new int[9], new Object(), new Object()};
        List<Numbered> all = new ArrayList<>();
        for (int i = 0; i < held.length; i++) all.add(new Numbered(held[i], queue, i));
        Reference<Object> phantom = new PhantomReference<>(held[3], queue), empty = new SoftReference<>(null, queue);
        Check.say(queue.poll(), queue.remove(5), phantom.get(), phantom.refersTo(held[3]), empty.get());
        all.get(2).clear();
        held[0] = held[1] = held[2] = null;
        System.gc();
        Check.say(((Numbered) queue.remove()).number + ((Numbered) queue.remove()).number, queue.remove(20));
        Check.say(all.get(2).enqueue(), all.get(2).enqueue(), all.get(2).isEnqueued(), all.get(0).enqueue(),
                empty.enqueue(), all.get(3).enqueue(), all.get(3).get(), new WeakReference<>(held).enqueue());
        all.clear();
        System.gc();
        Check.say(((Numbered) queue.poll()).number, queue.poll() == empty, ((Numbered) queue.poll()).number);

        Thread waiter = new Thread(() -> {
            Check.tell(() -> queue.remove() == phantom);
            Check.kind(queue::remove);
        });
        waiter.start();
        Thread.sleep(20);
        held[3] = null;
        System.gc();
        Thread.sleep(500);
        waiter.interrupt();
        waiter.join();
        Check.kind(() -> queue.remove(-1));
    }
}
