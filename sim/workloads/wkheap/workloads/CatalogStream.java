package wkheap.workloads;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import wkheap.workloads.Catalog.Department;
import wkheap.workloads.Catalog.Product;

/**
 * The catalogue in a format of its own, and a parser written for speed. Text is Latin-1, and shared
 * things are sent once. A product takes two reads into one buffer, and the parser makes no garbage.
 */
final class CatalogStream {
    private static final int FIXED_BYTES = 16;
    private static final int NO_ACCESSORY = 0xFFFF;
    private static final Charset LATIN_1 = StandardCharsets.ISO_8859_1;

    private CatalogStream() {}

    static void write(Catalog catalog, DataOutputStream out) throws IOException {
        out.writeShort(catalog.products.length);
        out.writeByte(catalog.makers.length);
        for (String maker : catalog.makers) {
            out.writeByte(maker.length());
            out.writeBytes(maker);
        }
        out.writeByte(catalog.departments.length);
        for (Department department : catalog.departments) {
            out.writeByte(department.name.length());
            out.writeBytes(department.name);
            out.writeShort(department.products.length);
            for (Product product : department.products) {
                out.writeInt(product.code);
                out.writeInt(product.priceCents);
                out.writeShort(product.stock);
                out.writeBoolean(product.onOffer);
                out.writeByte(Arrays.asList(catalog.makers).indexOf(product.maker));
                out.writeShort(product.accessory == null ? NO_ACCESSORY : catalog.indexOf(product.accessory.code));
                out.writeByte(product.name.length());
                out.writeByte(product.description.length());
                out.writeBytes(product.name);
                out.writeBytes(product.description);
            }
        }
    }

    static Catalog read(DataInputStream in) throws IOException {
        byte[] buffer = new byte[2 * 255];
        Catalog catalog = new Catalog();
        Product[] products = catalog.products = new Product[in.readUnsignedShort()];
        String[] makers = catalog.makers = new String[in.readUnsignedByte()];
        for (int i = 0; i < makers.length; i++) {
            makers[i] = readText(in, buffer);
        }
        catalog.departments = new Department[in.readUnsignedByte()];
        int count = 0;
        for (int i = 0; i < catalog.departments.length; i++) {
            Department department = catalog.departments[i] = new Department();
            department.name = readText(in, buffer);
            Product[] own = department.products = new Product[in.readUnsignedShort()];
            for (int j = 0; j < own.length; j++) {
                Product product = products[count++] = own[j] = readProduct(in, buffer, makers, products);
                product.department = department;
            }
        }
        return catalog;
    }

    private static Product readProduct(DataInputStream in, byte[] b, String[] makers, Product[] earlier)
            throws IOException {
        in.readFully(b, 0, FIXED_BYTES);
        Product product = new Product();
        product.code = b[0] << 24 | (b[1] & 0xFF) << 16 | (b[2] & 0xFF) << 8 | b[3] & 0xFF;
        product.priceCents = b[4] << 24 | (b[5] & 0xFF) << 16 | (b[6] & 0xFF) << 8 | b[7] & 0xFF;
        product.stock = (short) (b[8] << 8 | b[9] & 0xFF);
        product.onOffer = b[10] != 0;
        product.maker = makers[b[11] & 0xFF];
        int accessory = (b[12] & 0xFF) << 8 | b[13] & 0xFF;
        if (accessory != NO_ACCESSORY) {
            product.accessory = earlier[accessory];
        }
        int nameBytes = b[14] & 0xFF;
        int descriptionBytes = b[15] & 0xFF;
        in.readFully(b, 0, nameBytes + descriptionBytes);
        product.name = new String(b, 0, nameBytes, LATIN_1);
        product.description = new String(b, nameBytes, descriptionBytes, LATIN_1);
        return product;
    }

    private static String readText(DataInputStream in, byte[] buffer) throws IOException {
        int length = in.readUnsignedByte();
        in.readFully(buffer, 0, length);
        return new String(buffer, 0, length, LATIN_1);
    }
}
