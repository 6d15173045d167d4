package java.time.chrono;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Properties;
import jdk.internal.misc.Unsafe;
import wkheap.bridge.Table;

/** Only the JDK's own variant. Others are configured in the JDK's folder, which a run does not see. */
final class HijrahChronologyPatch {
    static void classInit() throws ReflectiveOperationException {
        Constructor<HijrahChronology> make = HijrahChronology.class.getDeclaredConstructor(String.class, String.class);
        make.setAccessible(true);
        HijrahChronology instance = make.newInstance("Hijrah-umalqura", "islamic-umalqura");
        Field field = HijrahChronology.class.getDeclaredField("INSTANCE");
        Unsafe unsafe = Unsafe.getUnsafe();
        unsafe.putReference(unsafe.staticFieldBase(field), unsafe.staticFieldOffset(field), instance);
        AbstractChronology.registerChrono(instance, "Hijrah");
        AbstractChronology.registerChrono(instance, "islamic");
    }

    static Properties readConfigProperties(String id, String type) throws IOException {
        String name = "java/time/chrono/hijrah-config-" + id + '_' + type + ".properties";
        Properties months = new Properties();
        months.load(new ByteArrayInputStream(Table.<byte[]>find("resource", name).get("")));
        return months;
    }
}
