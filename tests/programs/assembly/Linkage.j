# A fault in linking is thrown by the instruction that meets it, each time, and no sooner.
.class 49 public interface abstract Face
.method public abstract face ()V

.class 49 public super abstract Vague

.class 49 public super Orphan
.super Absent

.class 49 public super Linkage
.implements Face
.field own I
.field static shared I
.method public <init> ()V ; aload_0 ; invokespecial java/lang/Object <init> ()V ; return
.method static native outside ()V
.method static make ()LLinkage; ; new Linkage ; dup ; invokespecial Linkage <init> ()V ; areturn
.method virtual ()V ; return

.method static attempt (I)V
    iload_0 ; .print I
    iload_0 ; tableswitch 0 a b c d e f g h i j k l m n o p q none
    a: new Absent ; pop ; return
    b: invokestatic Absent call ()V ; return
    c: invokestatic Linkage absent ()V ; return
    d: invokestatic Linkage make ()LLinkage; ; invokevirtual Linkage virtual ()I ; pop ; return
    e: getstatic Linkage absent I ; pop ; return
    f: invokestatic Linkage make ()LLinkage; ; getfield Linkage own J ; pop2 ; return
    g: getstatic Linkage own I ; pop ; return
    h: invokestatic Linkage make ()LLinkage; ; getfield Linkage shared I ; pop ; return
    i: invokestatic Linkage virtual ()V ; return
    j: invokestatic Linkage make ()LLinkage; ; invokeinterface Face face ()V 1 ; return
    k: ldc String "no Face" ; invokeinterface Face face ()V 1 ; return
    l: new Vague ; pop ; return
    m: invokestatic Linkage outside ()V ; return
    n: new Orphan ; pop ; return
    o: iconst_1 ; anewarray Absent ; pop ; return
    p: aconst_null ; checkcast Absent ; instanceof Absent ; .print I ; return
    q: ldc String text ; instanceof Absent ; .print I ; return
    none: return

.method public static main ([Ljava/lang/String;)V
    .catch java/lang/LinkageError again next caught
    iconst_0 ; istore_1
    again: iload_1 ; iconst_2 ; idiv ; invokestatic Linkage attempt (I)V
    next: iinc 1 1 ; iload_1 ; bipush 36 ; if_icmplt again ; return
    caught: invokevirtual java/lang/Object getClass ()Ljava/lang/Class; ; .print A ; goto next
