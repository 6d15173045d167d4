package java.lang.reflect;

import wkheap.Members;
import wkheap.Signature;

public final class Field extends AccessibleObject implements Member {
    private Field() {}

    public native Object get(Object holder) throws IllegalAccessException;
    public native boolean getBoolean(Object holder) throws IllegalAccessException;
    public native byte getByte(Object holder) throws IllegalAccessException;
    public native char getChar(Object holder) throws IllegalAccessException;
    public native short getShort(Object holder) throws IllegalAccessException;
    public native int getInt(Object holder) throws IllegalAccessException;
    public native long getLong(Object holder) throws IllegalAccessException;
    public native float getFloat(Object holder) throws IllegalAccessException;
    public native double getDouble(Object holder) throws IllegalAccessException;
    public native void set(Object holder, Object value) throws IllegalAccessException;
    public native void setBoolean(Object holder, boolean value) throws IllegalAccessException;
    public native void setByte(Object holder, byte value) throws IllegalAccessException;
    public native void setChar(Object holder, char value) throws IllegalAccessException;
    public native void setShort(Object holder, short value) throws IllegalAccessException;
    public native void setInt(Object holder, int value) throws IllegalAccessException;
    public native void setLong(Object holder, long value) throws IllegalAccessException;
    public native void setFloat(Object holder, float value) throws IllegalAccessException;
    public native void setDouble(Object holder, double value) throws IllegalAccessException;

    public Class<?> getDeclaringClass() {
        return Members.owner(number());
    }

    public String getName() {
        return Members.name(number());
    }

    public int getModifiers() {
        return Members.modifiers(number());
    }

    public boolean isEnumConstant() {
        return (getModifiers() & Members.ENUM) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & Members.SYNTHETIC) != 0;
    }

    public Class<?> getType() {
        return Members.type(number());
    }

    public Type getGenericType() {
        String text = Members.signature(number());
        return text == null ? getType() : new Signature(text, getDeclaringClass()).type();
    }

    public boolean equals(Object other) {
        return other instanceof Field && ((Field) other).number() == number();
    }

    public int hashCode() {
        return getDeclaringClass().getName().hashCode() ^ getName().hashCode();
    }

    public String toString() {
        return text(getType());
    }

    public String toGenericString() {
        return text(getGenericType());
    }

    private String text(Type type) {
        return Members.prefix(getModifiers() & Modifier.fieldModifiers()) + type.getTypeName() + ' '
                + getDeclaringClass().getTypeName() + '.' + getName();
    }
}
