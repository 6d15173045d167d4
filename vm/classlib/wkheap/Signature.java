package wkheap;

import java.lang.reflect.Executable;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.GenericSignatureFormatError;
import java.lang.reflect.MalformedParameterizedTypeException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Reads one part of a generic signature (JVMS 4.7.9.1). It loads no class of the parts that it skips. */
public final class Signature {
    private final String text;
    private final GenericDeclaration scope;
    private int at;

    public Signature(String text, GenericDeclaration scope) {
        this.text = text;
        this.scope = scope;
    }

    /** The text may be null. */
    public static <D extends GenericDeclaration> TypeVariable<D>[] variables(String text, D scope) {
        List<TypeVariable<D>> found = new ArrayList<>();
        Signature reader = new Signature(text, scope);
        if (text != null && reader.take('<')) {
            for (; !reader.take('>'); reader.skipBounds()) found.add(new Types.Variable<>(scope, reader.name(":")));
        }
        return found.toArray(new TypeVariable[found.size()]);
    }

    /** Returns null if the declaration has no signature. */
    static Signature of(GenericDeclaration scope) {
        String text = scope instanceof Class ? Members.signature((Class<?>) scope) : textOf((Executable) scope);
        return text == null ? null : new Signature(text, scope);
    }

    private static native String textOf(Executable executable);

    /** As a declaration has them, with their bounds. It is empty if there are none. */
    public static String declared(TypeVariable<?>[] variables) {
        StringJoiner all = new StringJoiner(",", "<", ">").setEmptyValue("");
        for (TypeVariable<?> each : variables) {
            Type[] bounds = each.getBounds();
            boolean isFree = bounds.length == 1 && bounds[0] == Object.class;
            all.add(isFree ? each.getName() : each.getName() + " extends " + names(bounds, " & "));
        }
        return all.toString();
    }

    /** A class as its own code sees it, with its variables for arguments. */
    public static Type generic(Class<?> type) {
        Class<?> outer = type.getDeclaringClass();
        Type owner = outer == null || Modifier.isStatic(type.getModifiers()) ? outer : generic(outer);
        Type[] variables = type.getTypeParameters();
        return variables.length == 0 && owner == outer ? type : new Types.Parameterized(type, variables, owner);
    }

    public static String names(Type[] types, String separator) {
        StringJoiner all = new StringJoiner(separator);
        for (Type each : types) all.add(each.getTypeName());
        return all.toString();
    }

    public Type superclass() {
        skipVariables();
        return type();
    }

    public Type[] interfaces() {
        skipVariables();
        skipType();
        List<Type> found = new ArrayList<>();
        while (at < text.length()) found.add(type());
        return array(found);
    }

    public Type[] parameters() {
        skipVariables();
        expect('(');
        List<Type> found = new ArrayList<>();
        while (!take(')')) found.add(type());
        return array(found);
    }

    public Type result() {
        skipParameters();
        return type();
    }

    public Type[] exceptions() {
        skipParameters();
        skipType();
        List<Type> found = new ArrayList<>();
        while (take('^')) found.add(type());
        return array(found);
    }

    Type[] bounds(String variable) {
        expect('<');
        while (!name(":").equals(variable)) skipBounds();
        List<Type> found = new ArrayList<>();
        while (take(':')) {
            if (peek() != ':') found.add(type());
        }
        return array(found);
    }

    public Type type() {
        char first = next();
        if (first == 'L') return classType();
        if (first == 'T') {
            String name = name(";");
            at++;
            return variable(name);
        }
        if (first == '[') {
            Type component = type();
            return component instanceof Class ? ((Class<?>) component).arrayType() : new Types.ArrayOf(component);
        }
        if ("ZBCSIJFDV".indexOf(first) < 0) throw malformed();
        return primitive(first);
    }

    private static native Class<?> primitive(char descriptor);

    /** The parts before the first with arguments only add to its name. */
    private Type classType() {
        String name = "";
        Type owner = null;
        do {
            name = name.isEmpty() ? name("<.;").replace('/', '.') : name + '$' + name("<.;");
            List<Type> arguments = new ArrayList<>();
            if (take('<')) {
                while (!take('>')) arguments.add(argument());
            }
            if (owner != null || !arguments.isEmpty()) owner = parameterized(load(name), array(arguments), owner);
        } while (take('.'));
        expect(';');
        return owner == null ? load(name) : owner;
    }

    private static Type parameterized(Class<?> raw, Type[] arguments, Type owner) {
        int formal = raw.getTypeParameters().length;
        if (formal != arguments.length) {
            throw new MalformedParameterizedTypeException("Mismatch of count of formal and actual type arguments in"
                    + " constructor of " + raw.getName() + ": " + formal + " formal argument(s) " + arguments.length
                    + " actual argument(s)");
        }
        return new Types.Parameterized(raw, arguments, owner == null ? raw.getDeclaringClass() : owner);
    }

    private Type argument() {
        if (take('*')) return new Types.Wildcard(Object.class, null);
        if (take('+')) return new Types.Wildcard(type(), null);
        return take('-') ? new Types.Wildcard(Object.class, type()) : type();
    }

    private static Class<?> load(String name) {
        try {
            return ClassLoader.getSystemClassLoader().loadClass(name);
        } catch (ClassNotFoundException e) {
            throw new TypeNotPresentException(name, e);
        }
    }

    /** Returns null if nothing around the scope declares it. */
    private Type variable(String name) {
        for (GenericDeclaration each = scope; each != null; each = around(each)) {
            for (TypeVariable<?> variable : each.getTypeParameters()) {
                if (variable.getName().equals(name)) return variable;
            }
        }
        return null;
    }

    private static GenericDeclaration around(GenericDeclaration inner) {
        if (inner instanceof Executable) return ((Executable) inner).getDeclaringClass();
        Class<?> type = (Class<?>) inner;
        GenericDeclaration outer = type.getEnclosingMethod();
        if (outer == null) outer = type.getEnclosingConstructor();
        return outer == null ? type.getEnclosingClass() : outer;
    }

    private void skipVariables() {
        if (!take('<')) return;
        for (; !take('>'); skipBounds()) skipName(":");
    }

    private void skipBounds() {
        while (take(':')) {
            if (peek() != ':') skipType();
        }
    }

    private void skipParameters() {
        skipVariables();
        expect('(');
        while (!take(')')) skipType();
    }

    private void skipType() {
        char c = next();
        while (c == '[') c = next();
        if (c != 'L' && c != 'T') return;
        for (int depth = 0; c != ';' || depth > 0; c = next()) depth += c == '<' ? 1 : c == '>' ? -1 : 0;
    }

    private void skipName(String ends) {
        while (ends.indexOf(peek()) < 0) at++;
    }

    private String name(String ends) {
        int start = at;
        skipName(ends);
        return text.substring(start, at);
    }

    private char peek() {
        if (at >= text.length()) throw malformed();
        return text.charAt(at);
    }

    private char next() {
        char c = peek();
        at++;
        return c;
    }

    private boolean take(char c) {
        if (at >= text.length() || text.charAt(at) != c) return false;
        at++;
        return true;
    }

    private void expect(char c) {
        if (!take(c)) throw malformed();
    }

    private Error malformed() {
        return new GenericSignatureFormatError("Signature Parse error at " + at + " of " + text);
    }

    private static Type[] array(List<Type> types) {
        return types.toArray(new Type[types.size()]);
    }
}
