import java.io.*;
import java.util.jar.*;
import java.util.zip.*;

public class Archives extends Cases {
    public static void main(String[] args) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().putValue("Main-Class", "a.B");
        try (JarOutputStream out = new JarOutputStream(new FileOutputStream("some.jar"), manifest)) {
            out.putNextEntry(new JarEntry("a/caf\u00e9.txt"));
            out.write("tea ".repeat(50).getBytes());
        }
        show("zip!", () -> {
            try (ZipFile zip = new ZipFile("some.jar")) {
                return zip.stream().toList() + hex(zip.getInputStream(zip.getEntry("a/caf\u00e9.txt")).readAllBytes());
            }
        });
        show("jar!", () -> {
            try (JarFile jar = new JarFile("some.jar")) {
                JarEntry entry = jar.getJarEntry("a/caf\u00e9.txt");
                return jar.getManifest().getMainAttributes().entrySet() + " " + jar.getInputStream(entry).read();
            }
        });
        show("stream!", () -> {
            try (JarInputStream in = new JarInputStream(new FileInputStream("some.jar"))) {
                return in.getManifest().equals(manifest) + " " + in.getNextJarEntry() + " " + in.read();
            }
        });
        new File("some.jar").delete();
    }
}
