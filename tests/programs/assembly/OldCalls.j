# Calls as old compilers wrote them, and as they stand after a library has changed.
.class 45 public interface abstract Face
.field public static final SHARED I 12
.method public abstract face ()I

.class 45 public abstract Grand             # It implements Face with no word of its method, and lacks the super flag.
.implements Face
.method public <init> ()V ; aload_0 ; invokespecial java/lang/Object <init> ()V ; return
.method public who ()I ; iconst_1 ; ireturn
.method public static inherited ()I ; bipush 9 ; ireturn

.class 47 public super Parent
.super Grand
.method public <init> ()V ; aload_0 ; invokespecial Grand <init> ()V ; return
.method public who ()I ; iconst_2 ; ireturn
.method public face ()I ; bipush 7 ; ireturn

.class 47 public super Hider                # Neither a private nor a static method overrides.
.super Parent
.method public <init> ()V ; aload_0 ; invokespecial Parent <init> ()V ; return
.method private who ()I ; iconst_4 ; ireturn
.method public static face ()I ; iconst_5 ; ireturn

.class 48 public super OldCalls
.super Parent
.field early I
.method public <init> ()V
    aload_0 ; bipush 8 ; putfield OldCalls early I ; aload_0 ; invokespecial Parent <init> ()V ; return
.method public who ()I ; iconst_3 ; ireturn
.method public static main ([Ljava/lang/String;)V
    new OldCalls ; dup ; invokespecial OldCalls <init> ()V ; astore_1
    aload_1 ; invokespecial Grand who ()I ; .print I        # The search starts at the direct superclass.
    aload_1 ; invokespecial OldCalls who ()I ; .print I
    aload_1 ; invokevirtual Grand face ()I ; .print I
    aload_1 ; getfield OldCalls early I ; .print I
    invokestatic OldCalls inherited ()I ; .print I
    getstatic OldCalls SHARED I ; .print I
    aload_1 ; aload_1 ; invokeinterface Face equals (Ljava/lang/Object;)Z 2 ; .print Z
    iconst_3 ; newarray I ; invokevirtual java/lang/Object clone ()Ljava/lang/Object; ; checkcast [I ; arraylength ; .print I
    iconst_2 ; multianewarray [[I 1 ; iconst_1 ; aaload ; .print A
    new Hider ; dup ; invokespecial Hider <init> ()V ; astore_1
    aload_1 ; invokevirtual Grand who ()I ; .print I
    aload_1 ; invokevirtual Parent face ()I ; .print I
    return
