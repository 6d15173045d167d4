package java.util;

import java.util.stream.Stream;
import java.util.stream.StreamSupport;

final class ServiceLoaderPatch {
    public static <S> Stream<ServiceLoader.Provider<S>> stream(ServiceLoader<S> self) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(self.providers(), Spliterator.ORDERED), false);
    }
}
