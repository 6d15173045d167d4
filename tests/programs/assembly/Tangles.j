# Control flow that no Java source has, as optimisers and obfuscators leave it.
.class 49 public super Tangles

.method static irreducible (I)I             # A loop with two ways in.
    iconst_0 ; istore_1 ; iload_0 ; iconst_1 ; iand ; ifne second
    first: iinc 1 3 ; iinc 0 -1 ; iload_0 ; ifle done
    second: iload_1 ; iconst_2 ; imul ; istore_1 ; iinc 0 -1 ; iload_0 ; ifgt first
    done: iload_1 ; ireturn

.method static threeWays (I)I               # Every block jumps to every other.
    iconst_0 ; istore_1 ; iload_0 ; iconst_3 ; irem ; tableswitch 0 a b c
    a: iinc 1 1 ; iload_0 ; iconst_2 ; idiv ; dup ; istore_0 ; ifeq done ; iload_0 ; iconst_1 ; iand ; ifeq b ; goto_w c
    b: iinc 1 10 ; iload_0 ; iconst_2 ; idiv ; dup ; istore_0 ; ifeq done ; iload_0 ; iconst_1 ; iand ; ifeq c ; goto_w a
    c: iinc 1 100 ; iload_0 ; iconst_2 ; idiv ; dup ; istore_0 ; lookupswitch 0 done 1 c 2 a 4 a b
    done: iload_1 ; ireturn

.method static backwards ()V                # The blocks are in reverse order, with dead code between them.
    goto_w one
    three: .print A ; return
    pop ; pop ; athrow
    two: ldc String "out of order" ; goto three
    nop ; iconst_0 ; ireturn
    one: iconst_0 ; ifeq next
    next: iconst_1 ; lookupswitch two

.method static loopByThrowing ()I           # The only way round is a handler that lies before its range.
    .catch java/lang/NullPointerException from to handler
    iconst_0 ; istore_0 ; aconst_null
    handler: pop ; iinc 0 1
    from: iload_0 ; sipush 3000 ; if_icmpge to ; aconst_null ; athrow
    to: iload_0 ; ireturn

.method static ownHandler ()I               # A handler that covers itself.
    .catch java/lang/ArithmeticException from to handler
    iconst_0 ; istore_0
    from: iconst_1 ; iconst_0 ; idiv ; ireturn
    handler: pop ; iinc 0 1 ; bipush 60 ; iload_0 ; iconst_4 ; idiv ; idiv ; iload_0 ; iadd
    to: ireturn

.method static overlapping (I)I             # The ranges cross, and begin in mid-expression. The first listed wins.
    .catch java/lang/RuntimeException b d late
    .catch java/lang/ArithmeticException a c early
    bipush 100 ; iload_0
    a: idiv ; iload_0 ; iconst_1 ; isub
    b: idiv ; iload_0 ; iconst_2 ; isub
    c: idiv
    d: ireturn
    early: pop ; iconst_m1 ; ireturn
    late: pop ; bipush -2 ; ireturn

.method static uninitialised ()V            # A new object waits in a local, through a collection, for its constructor.
    bipush 9 ; newarray I ; pop
    new java/lang/StringBuffer ; astore_0 ; invokestatic java/lang/System gc ()V
    aload_0 ; ldc String late ; invokespecial java/lang/StringBuffer <init> (Ljava/lang/String;)V
    aload_0 ; .print A ; return

.method static crossedLocks ()V             # Locks are given up in the order in which they were taken.
    ldc String one ; dup ; astore_0 ; monitorenter ; ldc Class Tangles ; dup ; astore_1 ; monitorenter
    aload_0 ; monitorexit ; aload_1 ; invokevirtual java/lang/Object notify ()V ; aload_1 ; monitorexit ; return

.method static notOwner ()V
    ldc String two ; monitorexit ; return

.method public static main ([Ljava/lang/String;)V
    .catch java/lang/IllegalMonitorStateException from to caught
    iconst_0 ; istore_1
    again: iload_1 ; invokestatic Tangles irreducible (I)I ; .print I
    iload_1 ; bipush 37 ; imul ; invokestatic Tangles threeWays (I)I ; .print I
    iload_1 ; invokestatic Tangles overlapping (I)I ; .print I
    iinc 1 1 ; iload_1 ; bipush 8 ; if_icmplt again
    invokestatic Tangles backwards ()V
    invokestatic Tangles loopByThrowing ()I ; .print I
    invokestatic Tangles ownHandler ()I ; .print I
    invokestatic Tangles uninitialised ()V
    invokestatic Tangles crossedLocks ()V
    from: invokestatic Tangles notOwner ()V
    to: return
    caught: pop ; ldc String "not the owner" ; .print A ; return
