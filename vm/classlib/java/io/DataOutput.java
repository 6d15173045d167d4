package java.io;

public interface DataOutput {
    void write(byte[] b) throws IOException;
    void write(int b) throws IOException;
    void write(byte[] b, int off, int len) throws IOException;
    void writeBoolean(boolean value) throws IOException;
    void writeByte(int value) throws IOException;
    void writeShort(int value) throws IOException;
    void writeChar(int value) throws IOException;
    void writeInt(int value) throws IOException;
    void writeLong(long value) throws IOException;
    void writeFloat(float value) throws IOException;
    void writeDouble(double value) throws IOException;
    void writeBytes(String s) throws IOException;
    void writeChars(String s) throws IOException;
    void writeUTF(String s) throws IOException;
}
