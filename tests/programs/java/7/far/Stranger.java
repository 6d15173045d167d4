package far;

/** Its `local` overrides nothing, for the one it would override is private to another package. */
public class Stranger extends near.Origin.Opened {
    String local() { return "Stranger.local"; }
    public String widened() { return "Stranger.widened"; }
    protected String guarded() { return "Stranger.guarded/" + super.guarded(); }
    public String own() { return local(); }
}
