"""Which names are the JDK's. No JDK is needed to tell."""

_JDK_PARTS = {
    "": "java jdk sun netscape/javascript org/ietf/jgss org/jcp/xml org/w3c/dom org/xml/sax",
    "javax/": "accessibility annotation/processing crypto imageio lang management naming net print rmi/ssl"
    " script security smartcardio sound sql swing tools transaction/xa xml",
    "com/sun/": "beans crypto imageio java jdi jmx jndi management media net nio org rowset security source"
    " tools xml/internal",
}
_JDK_PACKAGES = tuple(f"{root}{part}/" for root, parts in _JDK_PARTS.items() for part in parts.split())
_LEFT_THE_JDK = ("javax/xml/bind/", "javax/xml/soap/", "javax/xml/ws/")
_EXPORTED = (
    "java/",
    "javax/",
    "org/w3c/",
    "org/xml/",
    "org/ietf/",
    "sun/misc/",
    "sun/reflect/ReflectionFactory",
    *(f"com/sun/management/{name}MXBean" for name in ("GarbageCollector", "OperatingSystem", "Thread")),
)


def is_the_jdks(class_name: str) -> bool:
    return class_name.startswith(_JDK_PACKAGES) and not class_name.startswith(_LEFT_THE_JDK)


def is_public_api(class_name: str) -> bool:
    """Whether a public class of the JDK is there for programs, and not only for the JDK's other packages."""
    return class_name.startswith(_EXPORTED)


_NEEDS_THE_HOST = {
    "sockets": "java/net/Socket java/net/ServerSocket java/net/DatagramSocket"
    " java/net/NetworkInterface java/net/HttpURLConnection java/net/http/HttpClient"
    " java/nio/channels/spi/SelectorProvider",
    "processes": "java/lang/ProcessBuilder java/lang/ProcessHandle",
    "windows": "java/awt/Toolkit java/awt/Component java/awt/GraphicsEnvironment javax/swing/SwingUtilities",
    "ciphers, keys or signatures": "java/security/KeyFactory java/security/KeyPairGenerator"
    " java/security/KeyStore java/security/Signature javax/crypto/Cipher javax/crypto/KeyAgreement"
    " javax/crypto/KeyGenerator javax/crypto/SecretKeyFactory",
    "security providers": "sun/security/jca/Providers",
    "stored preferences": "java/util/prefs/Preferences",
    "further management beans": "java/lang/management/ManagementFactory$PlatformMBeanFinder"
    " sun/management/ManagementFactoryHelper",
}
_REFUSED = {name: service for service, names in _NEEDS_THE_HOST.items() for name in names.split()}


def refused_service(class_name: str) -> str | None:
    """What a class leads to, if no run has that. It would fail anyway, but far from its caller."""
    return _REFUSED.get(class_name)
