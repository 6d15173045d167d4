package near;

public class Origin {
    String local() { return "Origin.local"; }
    String widened() { return "Origin.widened"; }
    protected String guarded() { return "Origin.guarded"; }
    public String all() { return local() + " " + widened() + " " + guarded(); }

    public static class Opened extends Origin {
        public String widened() { return "Opened.widened"; }
    }
}
