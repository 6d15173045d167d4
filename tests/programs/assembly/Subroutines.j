# jsr and ret, as compilers before Java 6 used them for `finally`.
.class 46 public super Subroutines

.method static text (I)Ljava/lang/String;   # A string with garbage below it, so that a collection moves it.
    bipush 9 ; newarray I ; pop
    iload_0 ; invokestatic java/lang/String valueOf (I)Ljava/lang/String; ; areturn

.method static collect ()V
    invokestatic java/lang/System gc ()V ; bipush 60 ; newarray I ; pop ; return

.method static tryFinally (I)I
    .catch any from to handler
    from: bipush 100 ; iload_0 ; idiv ; istore_1
    to: jsr finally ; iload_1 ; ireturn
    handler: astore_1 ; jsr finally ; aload_1 ; athrow
    # Local 1 is an int for one caller and a reference for the other, while the heap is collected.
    finally: astore_2 ; invokestatic Subroutines collect ()V ; ldc String finally ; .print A ; ret 2

.method static nested ()V
    iconst_0 ; istore_0 ; jsr outer ; bipush 11 ; invokestatic Subroutines text (I)Ljava/lang/String; ; astore_3
    jsr_w outer ; aload_3 ; .print A ; iload_0 ; .print I ; return
    outer: astore_1 ; iinc 0 100 ; jsr inner ; jsr inner ; ret 1
    inner: astore_2 ; iinc 0 1 ; jsr innermost ; ret 2
    innermost: astore 300 ; invokestatic Subroutines collect ()V ; iload_0 ; .print I ; ret 300

.method static outerReturnFromInner ()V
    jsr outer ; ldc String "back in the body" ; .print A ; return
    outer: astore_0 ; jsr inner ; ldc String skipped ; .print A ; ret 0
    inner: astore_1 ; ret 0

.method static leftByGoto ()I               # `continue` in a finally block: the subroutine may never return.
    iconst_0 ; istore_0
    again: iinc 0 1 ; jsr sub ; iload_0 ; ireturn
    sub: astore_1 ; iload_0 ; iconst_5 ; if_icmplt again ; ret 1

.method static handlerInside (I)V
    .catch java/lang/ArithmeticException from to caught
    jsr sub ; iinc 0 1 ; jsr sub ; return
    sub: astore_1
    from: bipush 7 ; iload_0 ; idiv ; .print I
    to: leave: ret 1
    caught: pop ; ldc String "caught in the subroutine" ; .print A ; goto leave

.method static stackBelow ()V               # The operand stack passes through a subroutine.
    bipush 12 ; invokestatic Subroutines text (I)Ljava/lang/String; ; iconst_3 ; jsr double ; jsr double
    .print I ; .print A ; jsr dropped ; return
    double: swap ; iconst_2 ; imul ; swap ; astore_0 ; invokestatic Subroutines collect ()V ; ret 0
    dropped: pop ; ldc String "no way back" ; .print A ; return

.method public static main ([Ljava/lang/String;)V
    .catch java/lang/ArithmeticException from to caught
    iconst_4 ; invokestatic Subroutines tryFinally (I)I ; .print I
    from: iconst_0 ; invokestatic Subroutines tryFinally (I)I ; .print I
    to: return
    caught: invokevirtual java/lang/Object getClass ()Ljava/lang/Class; ; .print A
    invokestatic Subroutines nested ()V
    invokestatic Subroutines outerReturnFromInner ()V
    invokestatic Subroutines leftByGoto ()I ; .print I
    iconst_0 ; invokestatic Subroutines handlerInside (I)V
    invokestatic Subroutines stackBelow ()V
    return
