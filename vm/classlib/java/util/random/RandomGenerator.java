package java.util.random;

/** The core has it so that Random can be one. Its other methods come with the JDK. */
public interface RandomGenerator {
    long nextLong();
}
