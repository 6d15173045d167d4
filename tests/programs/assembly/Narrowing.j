# An int that is too wide for its field, element or return type is cut to fit.
.class 50 public super Narrowing
.field z Z
.field b B
.field c C
.field s S
.field static sz Z
.field static sb B
.field static sc C
.field static ss S

.method <init> ()V ; aload_0 ; invokespecial java/lang/Object <init> ()V ; return
.method static z (I)Z ; iload_0 ; ireturn
.method static b (I)B ; iload_0 ; ireturn
.method static c (I)C ; iload_0 ; ireturn
.method static s (I)S ; iload_0 ; ireturn

.method static all (I)V
    new Narrowing ; dup ; invokespecial Narrowing <init> ()V ; astore_1
    aload_1 ; iload_0 ; putfield Narrowing z Z ; aload_1 ; getfield Narrowing z Z ; .print I
    aload_1 ; iload_0 ; putfield Narrowing b B ; aload_1 ; getfield Narrowing b B ; .print I
    aload_1 ; iload_0 ; putfield Narrowing c C ; aload_1 ; getfield Narrowing c C ; .print I
    aload_1 ; iload_0 ; putfield Narrowing s S ; aload_1 ; getfield Narrowing s S ; .print I
    iload_0 ; putstatic Narrowing sz Z ; getstatic Narrowing sz Z ; .print I
    iload_0 ; putstatic Narrowing sb B ; getstatic Narrowing sb B ; .print I
    iload_0 ; putstatic Narrowing sc C ; getstatic Narrowing sc C ; .print I
    iload_0 ; putstatic Narrowing ss S ; getstatic Narrowing ss S ; .print I
    iconst_2 ; newarray Z ; dup ; dup ; iconst_0 ; iload_0 ; bastore ; iconst_0 ; baload ; .print I ; iconst_1 ; baload ; .print I
    iconst_2 ; newarray B ; dup ; dup ; iconst_0 ; iload_0 ; bastore ; iconst_0 ; baload ; .print I ; iconst_1 ; baload ; .print I
    iconst_2 ; newarray C ; dup ; dup ; iconst_0 ; iload_0 ; castore ; iconst_0 ; caload ; .print I ; iconst_1 ; caload ; .print I
    iconst_2 ; newarray S ; dup ; dup ; iconst_0 ; iload_0 ; sastore ; iconst_0 ; saload ; .print I ; iconst_1 ; saload ; .print I
    iload_0 ; invokestatic Narrowing z (I)Z ; .print I
    iload_0 ; invokestatic Narrowing b (I)B ; .print I
    iload_0 ; invokestatic Narrowing c (I)C ; .print I
    iload_0 ; invokestatic Narrowing s (I)S ; .print I
    return

.method public static main ([Ljava/lang/String;)V
    iconst_2 ; invokestatic Narrowing all (I)V
    iconst_m1 ; invokestatic Narrowing all (I)V
    ldc I 305430401 ; invokestatic Narrowing all (I)V
    return
