import javax.microedition.midlet.MIDlet;

public class Hello extends MIDlet {
    protected void startApp() {
        System.out.println(getClass().getName() + " " + getAppProperty("Greeting"));
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {
        System.out.println("a MIDlet that has ended itself is not destroyed again");
    }

    public static class Second extends Hello {}

    public static class Unlisted extends Hello {}

    public abstract static class Vague extends Hello {}

    public static class Plain {
        public static void main(String[] args) throws Exception {
            for (int tick = 0; args.length > 0; tick++) {
                System.out.println(tick);
                Thread.sleep(1000);
            }
            while (true) {}
        }
    }
}
