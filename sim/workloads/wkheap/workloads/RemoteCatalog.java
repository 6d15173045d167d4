package wkheap.workloads;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import wkheap.remote.ObjectPack;

/**
 * A catalogue comes over the air, as an object pack or as a stream to parse. With a scale, one program
 * plays both ends. To measure one end alone:
 *
 * <pre>
 * send pack|stream PRODUCTS      writes it to standard output
 * receive pack|stream one|all    reads the resource catalog.bin, shows one product, and may read all
 * </pre>
 */
public final class RemoteCatalog {
    private static final int PRODUCTS = 80;
    private static final int WANTED_CODE = 101000;

    private RemoteCatalog() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 3 && args[0].equals("send")) {
            send(Catalog.invent(Integer.parseInt(args[2])), args[1].equals("pack"), System.out);
        } else if (args.length == 3 && args[0].equals("receive")) {
            InputStream in = RemoteCatalog.class.getResourceAsStream("/catalog.bin");
            if (in == null) {
                System.err.println("there is no catalog.bin on the class path");
                System.exit(2);
            }
            Catalog catalog = receive(args[1].equals("pack"), in);
            System.out.println(catalog.show(WANTED_CODE));
            if (args[2].equals("all")) {
                System.out.println(catalog.digest());
            }
        } else {
            playBothEnds(Scale.of(args));
        }
    }

    private static void playBothEnds(int scale) throws IOException {
        byte[] pack = onTheAir(true);
        byte[] stream = onTheAir(false);
        for (int i = 0; i < 6 * scale; i++) {
            boolean asPack = i % 2 == 0;
            Catalog catalog = receive(asPack, new ByteArrayInputStream(asPack ? pack : stream));
            System.out.println(catalog.show(100000 + i / 2 % 8 * 200));
            System.out.println((asPack ? "pack" : "stream") + " digest " + catalog.digest());
        }
    }

    private static byte[] onTheAir(boolean asPack) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        send(Catalog.invent(PRODUCTS), asPack, out);
        return out.toByteArray();
    }

    private static void send(Catalog catalog, boolean asPack, OutputStream out) throws IOException {
        if (asPack) {
            ObjectPack.write(catalog, out);
        } else {
            CatalogStream.write(catalog, new DataOutputStream(out));
        }
    }

    private static Catalog receive(boolean asPack, InputStream in) throws IOException {
        return asPack ? (Catalog) ObjectPack.read(in) : CatalogStream.read(new DataInputStream(in));
    }
}
