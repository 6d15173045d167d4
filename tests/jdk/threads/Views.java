import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import wkheap.flex.FlexArrays;

public class Views {
    public static void main(String[] args) {
        VarHandle longs = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
        byte[] whole = new byte[12];
        byte[] part = FlexArrays.slice(whole, 1, 10);
        longs.set(part, 1, 0x0102030405060708L);
        MethodHandles.arrayElementVarHandle(byte[].class).getAndAdd(part, 0, (byte) 9);
        System.out.println(Arrays.toString(whole) + " " + Long.toHexString((long) longs.get(part, 2)));
    }
}
