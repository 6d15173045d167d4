package wkheap.remote;

/**
 * Marks a class whose objects may travel in an {@link ObjectPack}. They arrive without a constructor
 * having run, and each field may then hold any value of its type.
 */
public interface Portable {}
