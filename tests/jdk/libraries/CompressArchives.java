import java.io.*;
import java.util.*;
import org.apache.commons.compress.archivers.*;
import org.apache.commons.compress.archivers.sevenz.*;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.zip.*;
import org.apache.commons.compress.compressors.*;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Packs and unpacks a text with Commons Compress, in five formats of stream and three of archive. */
public class CompressArchives {
    static final long WHEN = 1_600_000_000_000L;

    static OutputStream packer(String format, OutputStream out) throws Exception {
        if (format.equals("bzip2")) return new BZip2CompressorOutputStream(out, 1);
        if (format.equals("xz")) return new XZCompressorOutputStream(out, 0);
        return new CompressorStreamFactory().createCompressorOutputStream(format, out);
    }

    public static void main(String[] args) throws Exception {
        StringBuilder lines = new StringBuilder();
        for (int i = 0; i < 40; i++) lines.append(i * i).append(" bottles on the wall\n");
        byte[] text = lines.toString().getBytes();
        for (String format : List.of("gz", "bzip2", "xz", "snappy-framed", "deflate")) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            try (OutputStream out = packer(format, packed)) {
                out.write(text);
            }
            InputStream in = new ByteArrayInputStream(packed.toByteArray());
            System.out.print(CompressorStreamFactory.detect(in) + " " + Arrays.hashCode(packed.toByteArray()) + " ");
            in = new CompressorStreamFactory().createCompressorInputStream(in);
            System.out.println(packed.size() + " " + Arrays.equals(text, in.readAllBytes()));
        }
        TarArchiveEntry tar = new TarArchiveEntry("songs/wall.txt");
        tar.setSize(text.length);
        tar.setModTime(WHEN);
        ZipArchiveEntry zip = new ZipArchiveEntry("songs/caf\u00e9.txt");
        zip.setTime(WHEN);
        zip.setUnixMode(0644);
        for (ArchiveEntry entry : List.of(tar, zip)) {
            ByteArrayOutputStream packed = new ByteArrayOutputStream();
            ArchiveStreamFactory factory = new ArchiveStreamFactory();
            try (ArchiveOutputStream out = factory.createArchiveOutputStream(entry == tar ? "tar" : "zip", packed)) {
                out.putArchiveEntry(entry);
                out.write(text);
                out.closeArchiveEntry();
            }
            ArchiveInputStream in = factory.createArchiveInputStream(new ByteArrayInputStream(packed.toByteArray()));
            ArchiveEntry found = in.getNextEntry();
            System.out.println(found.getName() + " " + found.getLastModifiedDate() + " " + in.readAllBytes().length
                    + " " + Arrays.hashCode(packed.toByteArray()));
        }
        SeekableInMemoryByteChannel channel = new SeekableInMemoryByteChannel();
        try (SevenZOutputFile out = new SevenZOutputFile(channel)) {
            out.setContentCompression(SevenZMethod.DEFLATE);
            SevenZArchiveEntry entry = new SevenZArchiveEntry();
            entry.setName("wall.txt");
            out.putArchiveEntry(entry);
            out.write(text);
            out.closeArchiveEntry();
        }
        try (SevenZFile in = new SevenZFile(new SeekableInMemoryByteChannel(channel.array()))) {
            SevenZArchiveEntry entry = in.getNextEntry();
            System.out.println(entry.getName() + " " + entry.getCrcValue() + " " + in.read(new byte[2000]));
        }
    }
}
