package wkheap.workloads;

import java.util.Random;

/** Enciphered packets wait in a window until they are acknowledged. No codec can shrink them. */
public final class Noise {
    private static final int WINDOW = 48;
    private static final int PACKETS = 220;

    private static final class Packet {
        final int sequence;
        final int[] payload;
        final int checksum;

        Packet(int sequence, int[] payload) {
            this.sequence = sequence;
            this.payload = payload;
            checksum = checksum(payload);
        }
    }

    private static int keyStream = 0x2545F491;

    private static int encipher(int plain) {
        keyStream ^= keyStream << 13;
        keyStream ^= keyStream >>> 17;
        keyStream ^= keyStream << 5;
        return plain ^ keyStream;
    }

    private static int checksum(int[] words) {
        int sum = 0;
        for (int word : words) {
            sum = (sum << 1 | sum >>> 31) + word;
        }
        return sum;
    }

    public static void main(String[] args) {
        int packets = PACKETS * Scale.of(args);
        Random random = new Random(7);
        Packet[] window = new Packet[WINDOW];
        long bytesSent = 0;
        int resent = 0;
        int digest = 0;
        for (int sequence = 0; sequence < packets; sequence++) {
            int[] payload = new int[64 + random.nextInt(192)];
            for (int i = 0; i < payload.length; i++) {
                payload[i] = encipher(sequence + i);
            }
            window[sequence % WINDOW] = new Packet(sequence, payload);
            bytesSent += 4 * payload.length;

            Packet lost = random.nextInt(3) == 0 ? window[random.nextInt(WINDOW)] : null;
            if (lost != null) {
                if (checksum(lost.payload) != lost.checksum) {
                    throw new IllegalStateException("packet " + lost.sequence + " changed while it waited");
                }
                bytesSent += 4 * lost.payload.length;
                resent++;
            }
            digest = 31 * digest + window[sequence % WINDOW].checksum;
        }
        System.out.println(packets + " packets, " + resent + " resent, " + bytesSent + " bytes");
        System.out.println("digest " + Integer.toHexString(digest));
    }
}
