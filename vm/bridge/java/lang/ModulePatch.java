package java.lang;

import java.lang.module.ModuleDescriptor;
import wkheap.Lacking;

/** What libraries ask of their own, unnamed module. */
final class ModulePatch {
    public static ModuleDescriptor getDescriptor(Module self) {
        if (self.isNamed()) throw new Lacking("the descriptor of a named module");
        return null;
    }

    public static ModuleLayer getLayer(Module self) {
        if (self.isNamed()) throw new Lacking("the layer of a named module");
        return null;
    }

    public static Module addExports(Module self, String packageName, Module other) {
        if (packageName == null) throw new IllegalArgumentException("package is null");
        if (other == null) throw new NullPointerException();
        if (self.isNamed()) throw new IllegalCallerException(Module.named(null) + " != " + self);
        return self;
    }

    public static Module addOpens(Module self, String packageName, Module other) {
        return addExports(self, packageName, other);
    }
}
