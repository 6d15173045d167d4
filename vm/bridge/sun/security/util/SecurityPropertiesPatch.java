package sun.security.util;

import wkheap.bridge.JdkRelease;

/** The JDK's configuration files are not read. Of what the JDK's classes ask here, they set only one thing. */
final class SecurityPropertiesPatch {
    static String getOverridableProperty(String name) {
        boolean isSet = name.equals("jdk.includeInExceptions") && JdkRelease.number() >= 25;
        return System.getProperty(name, isSet ? "hostInfoExclSocket" : null);
    }
}
