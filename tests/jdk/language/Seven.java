import java.util.function.IntSupplier;

public class Seven implements IntSupplier {
    public int getAsInt() {
        IntSupplier inner = () -> 7;
        return inner.getAsInt();
    }

    public static class Needy implements IntSupplier {
        public int getAsInt() {
            return new Object() {}.hashCode();
        }
    }
}
