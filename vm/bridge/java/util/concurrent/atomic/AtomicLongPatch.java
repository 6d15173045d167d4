package java.util.concurrent.atomic;

final class AtomicLongPatch {
    static final boolean VM_SUPPORTS_LONG_CAS = true;
}
