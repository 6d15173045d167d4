package java.nio.channels;

import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;

final class ChannelsPatch {
    public static Reader newReader(ReadableByteChannel channel, CharsetDecoder decoder, int bufferBytes) {
        return new InputStreamReader(Channels.newInputStream(channel), decoder.reset());
    }

    public static Writer newWriter(WritableByteChannel channel, CharsetEncoder encoder, int bufferBytes) {
        return new OutputStreamWriter(Channels.newOutputStream(channel), encoder.reset());
    }
}
