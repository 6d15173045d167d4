package java.lang;

/** Only a name for Scanner's constructor: its one method needs java.nio's buffers. */
public interface Readable {}
