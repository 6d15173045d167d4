import static java.lang.constant.ConstantDescs.*;

import java.lang.classfile.*;
import java.lang.constant.*;
import java.lang.constant.DirectMethodHandleDesc.Kind;

// Prints a class file, in hex, with the constants and call sites that javac never writes. An argument asks for one
// constant that is nested so deep.

final ClassDesc own = ClassDesc.of("Bootstraps");
final MethodTypeDesc longs = MethodTypeDesc.of(CD_long, CD_long, CD_long);
final DirectMethodHandleDesc multiply =
    MethodHandleDesc.ofMethod(Kind.STATIC, ClassDesc.of("java.lang.Math"), "multiplyExact", longs);
final List<Consumer<CodeBuilder>> cases = new ArrayList<>();

DirectMethodHandleDesc bootstrap(String name, String rest) {
    String first = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";
    return MethodHandleDesc.ofMethod(Kind.STATIC, own, name, MethodTypeDesc.ofDescriptor(first + rest));
}

ConstantDesc dynamic(DirectMethodHandleDesc method, String name, ClassDesc type, ConstantDesc... arguments) {
    return DynamicConstantDesc.ofNamed(method, name, type, arguments);
}

void load(ConstantDesc... constants) {
    for (ConstantDesc each : constants) cases.add(code -> code.ldc(each));
}

void callSite(DirectMethodHandleDesc method, String type, ConstantDesc... arguments) {
    var site = DynamicCallSiteDesc.of(method, "site", MethodTypeDesc.ofDescriptor(type), arguments);
    cases.add(code -> code.ldc(6L).invokedynamic(site)
        .invokestatic(CD_String, "valueOf", MethodTypeDesc.of(CD_String, site.invocationType().returnType())));
}

void main(String[] args) {
    var listed = bootstrap("listed", "Ljava/lang/Object;[Ljava/lang/Object;)Ljava/lang/Object;");
    var failing = bootstrap("failing", "Ljava/lang/Object;)Ljava/lang/Object;");
    var scaled =
        bootstrap("scaled",
            "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;J)Ljava/lang/invoke/CallSite;");
    var probes = dynamic(bootstrap("probes", "Ljava/lang/Class;)[Z"), "abc", CD_Object);
    var product = dynamic(BSM_INVOKE, "_", CD_long, multiply, 6, 7L);
    ConstantDesc nested = "core";
    for (int i = args.length == 0 ? 3 : Integer.parseInt(args[0]); i > 0; i--) nested =
        dynamic(BSM_EXPLICIT_CAST, "_", CD_String, nested);
    load(nested, probes, probes, NULL, TRUE, CD_int, longs, multiply,
        dynamic(BSM_ENUM_CONSTANT, "SECONDS", ClassDesc.of("java.util.concurrent.TimeUnit")),
        dynamic(listed, "_", CD_String, 1, 2f, 3L, 4d, "five", CD_List, longs, product, dynamic(BSM_EXPLICIT_CAST,
            "_", CD_char, 65)),
        dynamic(listed, "_", CD_List), dynamic(failing, "why", CD_Object),
        dynamic(BSM_GET_STATIC_FINAL, "calls", CD_Integer, own),
        MethodHandleDesc.ofField(Kind.STATIC_GETTER, own, "calls", CD_int), MethodHandleDesc.ofConstructor(CD_Object),
        MethodHandleDesc.ofField(Kind.GETTER, CD_Integer, "value", CD_int),
        MethodHandleDesc.ofMethod(Kind.VIRTUAL, own, "absent", longs), MethodTypeDesc.of(ClassDesc.of("Absent")));
    cases.add(code -> code.ldc(product).invokestatic(CD_String, "valueOf", MethodTypeDesc.of(CD_String, CD_long)));
    callSite(scaled, "(J)J", multiply, 7);
    callSite(scaled, "(J)I", multiply, 7);
    callSite(failing, "(J)J");
    callSite(listed, "(J)J");
    IO.print(HexFormat.of().formatHex(ClassFile.of().build(ClassDesc.of("Constants"), file -> {
        file.withFlags(ClassFile.ACC_PUBLIC);
        for (int i = 0; i < cases.size(); i++) {
            file.withMethodBody("case" + i, MethodTypeDesc.of(CD_Object), ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC,
                cases.get(i).andThen(CodeBuilder::areturn));
        }
    })));
}
