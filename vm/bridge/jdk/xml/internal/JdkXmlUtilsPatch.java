package jdk.xml.internal;

/** Java 25 asks for the JDK's folder as this class starts. */
final class JdkXmlUtilsPatch {
    static String calling$getProperty(String name) {
        return SecuritySupportPatch.getSystemProperty(name);
    }
}
