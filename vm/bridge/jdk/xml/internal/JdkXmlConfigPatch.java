package jdk.xml.internal;

/** Java 25 looks for jaxp.properties here. */
final class JdkXmlConfigPatch {
    static String calling$getProperty(String name) {
        return SecuritySupportPatch.getSystemProperty(name);
    }
}
