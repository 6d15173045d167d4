import static support.Out.*;

import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

/** Nothing here depends on how long anything takes, only on what must come before what. */
public class Threads {
    static void together(int count, Runnable work) throws InterruptedException {
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) (threads[i] = new Thread(work)).start();
        for (Thread thread : threads) thread.join();
    }

    static TimerTask task(Runnable work) {
        return new TimerTask() {
            public void run() {
                work.run();
            }
        };
    }

    static void properties() throws InterruptedException {
        Thread main = Thread.currentThread();
        Thread thread = new Thread(null, Throwables::inner, "worker", 1 << 20);
        say(main, main.isDaemon(), new Thread().getName(), new Thread().getName(), thread,
            thread.getId() != main.getId());
        refused(() -> thread.setPriority(11));
        refused(() -> main.setDaemon(true));
        fails(() -> Thread.sleep(-1));
        fails(() -> Thread.sleep(0, 1000000));
        thread.setPriority(Thread.MAX_PRIORITY);
        thread.setUncaughtExceptionHandler((which, thrown) -> say(which, thrown));
        thread.start();
        thread.join(60000, 1);
        say(thread.isAlive(), thread);
        refused(thread::start);
        Thread.setDefaultUncaughtExceptionHandler((which, thrown) -> say("default", thrown));
        together(1, Throwables::inner);

        Thread marked = new Thread(() -> say(Thread.currentThread().isInterrupted()));
        marked.interrupt();
        say(marked.isInterrupted());
        marked.start();
        marked.join();
        say(marked.isInterrupted(), thread.isInterrupted());

        ThreadLocal<int[]> local = ThreadLocal.withInitial(() -> new int[1]);
        local.get()[0] = 7;
        together(2, () -> say(++local.get()[0]));
        say(local.get()[0]);
        local.remove();
        say(local.get()[0], new ThreadLocal<String>().get());
    }

    static void sharing() throws InterruptedException {
        AtomicInteger next = new AtomicInteger();
        StringBuffer text = new StringBuffer();
        List<Collection<Integer>> bags = List.of(new Vector<>(),
            Collections.synchronizedList(new ArrayList<>()), Collections.synchronizedSet(new HashSet<>()),
            new CopyOnWriteArrayList<>(), ConcurrentHashMap.newKeySet());
        List<Map<Integer, Integer>> maps = List.of(
            new Hashtable<>(), new ConcurrentHashMap<>(), Collections.synchronizedMap(new HashMap<>()));
        together(3, () -> {
            for (int i = 0; i < 20; i++) {
                int mine = next.incrementAndGet();
                text.append("ab");
                for (Collection<Integer> bag : bags) {
                    bag.add(mine);
                    if (i % 8 == 0 && Arrays.asList(bag.toArray(new Integer[0])).contains(null))
                        say("a hole");
                }
                for (Map<Integer, Integer> map : maps) map.merge(mine % 3, 1, Integer::sum);
            }
        });
        say(next, text.toString().equals("ab".repeat(60)));
        for (Collection<Integer> bag : bags) say(bag.size(), new TreeSet<>(bag).size());
        for (Map<Integer, Integer> map : maps) say(new TreeMap<>(map));
        for (Collection<Integer> bag : bags.subList(3, 5)) {
            for (Integer item : bag) bag.remove(item);
            say(bag);
        }
    }

    static void timers() throws InterruptedException {
        Timer timer = new Timer("clock");
        CountDownLatch open = new CountDownLatch(1);
        CountDownLatch done = new CountDownLatch(3);
        timer.schedule(task(() -> {
            try {
                open.await();
            } catch (InterruptedException e) {
                say(e);
            }
        }),
            new Date(0));
        for (int due : new int[] {30, 10, 20}) {
            timer.schedule(task(() -> {
                say(due, Thread.currentThread().getName());
                done.countDown();
            }),
                new Date(due));
        }
        TimerTask never = task(() -> say("too soon"));
        timer.schedule(never, 3600_000);
        fails(() -> timer.schedule(never, 1));
        say(never.cancel(), never.cancel(), timer.purge(), done.await(2, TimeUnit.MILLISECONDS),
            done.getCount());
        open.countDown();
        done.await();

        for (boolean fixedRate : new boolean[] {true, false}) {
            CountDownLatch ticks = new CountDownLatch(3);
            long start = System.currentTimeMillis();
            TimerTask tick = new TimerTask() {
                public void run() {
                    long late = scheduledExecutionTime() - start - 5 * (3 - ticks.getCount());
                    say(fixedRate ? late == 0 : late >= 0, ticks.getCount() == 1 && cancel());
                    ticks.countDown();
                }
            };
            if (fixedRate) {
                timer.scheduleAtFixedRate(tick, new Date(start), 5);
            } else {
                timer.schedule(tick, 0, 5);
            }
            say(ticks.await(1, TimeUnit.MINUTES));
        }
        fails(() -> timer.schedule(task(null), -1));
        fails(() -> timer.schedule(task(null), 1, 0));
        timer.cancel();
        fails(() -> timer.schedule(task(null), 1));
        long before = System.nanoTime();
        TimeUnit.MICROSECONDS.sleep(2500);
        say(System.nanoTime() - before >= 2000_000);
        Thread.currentThread().interrupt();
        refused(done::await);
    }

    public static void main(String[] args) throws InterruptedException {
        properties();
        sharing();
        timers();
    }
}
