package wkheap.workloads;

import java.util.Random;

/** Laps of a ring that is linked in random order, so that nearly every step lands on another page. */
public final class PointerChase {
    private static final int LINKS = 1500;
    private static final int LAPS = 40;

    private static final class Link {
        final int weight;
        Link next;

        Link(int weight, Link next) {
            this.weight = weight;
            this.next = next;
        }
    }

    private static Link shuffledRing(Random random) {
        Link[] links = new Link[LINKS];
        for (int i = 0; i < LINKS; i++) {
            int other = random.nextInt(i + 1);
            links[i] = links[other];
            links[other] = new Link(random.nextInt(1000), null);
        }
        for (int i = 0; i < LINKS; i++) {
            links[i].next = links[(i + 1) % LINKS];
        }
        return links[0];
    }

    public static void main(String[] args) {
        int laps = LAPS * Scale.of(args);
        Random random = new Random(8);
        Link link = shuffledRing(random);
        long distance = 0;
        int replaced = 0;
        for (int lap = 0; lap < laps; lap++) {
            for (int step = 0; step < LINKS; step++) {
                link = link.next;
                distance += link.weight;
                if ((distance & 15) == 0) {
                    link.next = new Link(random.nextInt(1000), link.next.next);
                    replaced++;
                }
            }
        }
        System.out.println(laps + " laps of " + LINKS + " links: distance " + distance + ", "
                + replaced + " links replaced");
    }
}
