# Names that differ only in case or type, and names that mean something in Python.
.class 48 public super a
.field a I
.field a J
.field a La;
.field static a Ljava/lang/String; "a constant"
.field static a D 0.25
.field static a F -0.0
.field static a C 65
.field static final A J -5000000000
.method public <init> ()V ; aload_0 ; invokespecial java/lang/Object <init> ()V ; return
.method public a ()I ; iconst_1 ; ireturn
.method public a ()J ; ldc2_w J 2 ; lreturn
.method public a ()V ; ldc String void ; .print A ; return
.method public A ()I ; iconst_3 ; ireturn

.class 48 public super A
.super a
.method public <init> ()V ; aload_0 ; invokespecial a <init> ()V ; return
.method public a ()J ; ldc2_w J 20 ; lreturn
.method public a ()B ; bipush 40 ; ireturn

.class 49 public super 'a")or exit(9)or("'
.field static '"""\' I 7
.field 'x = {0} %s #' I
.method public <init> ()V ; aload_0 ; invokespecial java/lang/Object <init> ()V ; return
.method public "'+exit(9)+'" ()I ; aload_0 ; getfield 'a")or exit(9)or("' 'x = {0} %s #' I ; ireturn
.method public static lambda ()V ; ldc String '");import os;("\n{x}' ; .print A ; return
.method public static None ()V ; aconst_null ; athrow
.method public static 'é 😀' ()I ; iconst_5 ; ireturn

.class 49 public super Obfuscated
.method public static main ([Ljava/lang/String;)V
    .catch java/lang/NullPointerException from to caught
    new A ; dup ; invokespecial A <init> ()V ; astore_1
    aload_1 ; iconst_4 ; putfield A a I ; aload_1 ; ldc2_w J 5 ; putfield a a J ; aload_1 ; aload_1 ; putfield a a La;
    invokestatic java/lang/System gc ()V
    aload_1 ; getfield a a La; ; getfield a a I ; .print I ; aload_1 ; getfield A a J ; .print J
    aload_1 ; invokevirtual a a ()I ; .print I ; aload_1 ; invokevirtual a a ()J ; .print J
    aload_1 ; invokevirtual a a ()V ; aload_1 ; invokevirtual A A ()I ; .print I ; aload_1 ; invokevirtual A a ()B ; .print I
    getstatic A a Ljava/lang/String; ; .print A ; getstatic a a D ; .print D ; getstatic a a F ; .print F
    getstatic a a C ; .print C ; getstatic a A J ; .print J
    new 'a")or exit(9)or("' ; dup ; invokespecial 'a")or exit(9)or("' <init> ()V ; checkcast 'a")or exit(9)or("' ; astore_1
    aload_1 ; bipush 6 ; putfield 'a")or exit(9)or("' 'x = {0} %s #' I
    aload_1 ; invokevirtual 'a")or exit(9)or("' "'+exit(9)+'" ()I ; .print I
    getstatic 'a")or exit(9)or("' '"""\' I ; .print I
    invokestatic 'a")or exit(9)or("' lambda ()V
    invokestatic 'a")or exit(9)or("' 'é 😀' ()I ; .print I
    iconst_1 ; anewarray 'a")or exit(9)or("' ; invokevirtual java/lang/Object getClass ()Ljava/lang/Class; ; .print A
    from: invokestatic 'a")or exit(9)or("' None ()V
    to: return
    caught: invokevirtual java/lang/Throwable printStackTrace ()V ; return
