package near;

/** Back in the first package, `local` overrides Origin's and not Stranger's. */
public class Returned extends far.Stranger {
    String local() { return "Returned.local"; }
}
