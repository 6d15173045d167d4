# Every form of the stack instructions, with ints, longs, doubles and references mixed.
.class 45 public super Shuffles
.field static count I

.method static next ()I
    getstatic Shuffles count I ; iconst_1 ; iadd ; dup ; putstatic Shuffles count I ; ireturn

.method static forms ()V
    iconst_1 ; ldc String a ; swap ; .print I ; .print A
    iconst_1 ; ldc String b ; dup_x1 ; .print A ; .print I ; .print A
    iconst_1 ; iconst_2 ; ldc String c ; dup_x2 ; .print A ; .print I ; .print I ; .print A
    ldc2_w J 5000000000 ; iconst_3 ; dup_x2 ; .print I ; .print J ; .print I
    iconst_1 ; ldc String d ; dup2 ; .print A ; .print I ; .print A ; .print I
    ldc2_w D 2.5 ; dup2 ; dmul ; .print D
    iconst_1 ; ldc String e ; iconst_3 ; dup2_x1 ; .print I ; .print A ; .print I ; .print I ; .print A
    ldc String f ; lconst_1 ; dup2_x1 ; .print J ; .print A ; .print J
    iconst_1 ; iconst_2 ; ldc String g ; fconst_2 ; dup2_x2 ; .print F ; .print A ; .print I ; .print I ; .print F ; .print A
    iconst_1 ; ldc String h ; ldc2_w J -7 ; dup2_x2 ; .print J ; .print A ; .print I ; .print J
    dconst_1 ; iconst_4 ; ldc String i ; dup2_x2 ; .print A ; .print I ; .print D ; .print A ; .print I
    dconst_0 ; ldc2_w J 8 ; dup2_x2 ; .print J ; .print D ; .print J
    iconst_5 ; iconst_1 ; aconst_null ; pop2 ; lconst_0 ; pop2 ; nop ; .print I
    return

.method static effects ()V                  # Shuffling neither repeats, drops nor reorders an effect.
    .catch java/lang/ArithmeticException from to caught
    invokestatic Shuffles next ()I ; invokestatic Shuffles next ()I ; swap ; isub ; .print I
    getstatic Shuffles count I ; invokestatic Shuffles next ()I ; dup2 ; imul ; iadd ; iadd ; .print I
    iconst_1 ; istore_0 ; iconst_2 ; istore_1
    iload_0 ; iload_1 ; istore_0 ; istore_1 ; iload_0 ; .print I ; iload_1 ; .print I
    iload_0 ; iload_0 ; iconst_1 ; iadd ; iinc 0 50 ; iload_0 ; .print I ; .print I ; .print I
    from: iconst_1 ; iconst_0 ; idiv ; pop
    to: return
    caught: pop ; ldc String "a dropped quotient still throws" ; .print A ; return

.method static fibonacci ()V                # The loop's whole state is on the operand stack.
    bipush 40 ; istore_0 ; iconst_0 ; iconst_1
    again: dup_x1 ; iadd ; iinc 0 -1 ; iload_0 ; ifne again
    .print I ; .print I
    ldc String left ; ldc String right ; sipush 3001 ; istore_0
    turn: swap ; iinc 0 -1 ; iload_0 ; ifgt turn
    .print A ; .print A
    iconst_1 ; iconst_0 ; iconst_0 ; istore_0
    test: swap ; dup_x1 ; ifeq done ; swap ; iinc 0 1 ; goto test    # The condition is read before the slots change.
    done: .print I ; .print I ; iload_0 ; .print I
    return

.method static slots ()V                    # A long's halves are reused, and wide forms reach far locals.
    ldc2_w J -2 ; lstore_0 ; lload_0 ; ldc String over ; astore_1 ; .print J ; aload_1 ; .print A
    dconst_1 ; dstore_1 ; iconst_3 ; istore_0 ; invokestatic java/lang/System gc ()V ; dload_1 ; .print D
    ldc_w I 70000 ; istore 256 ; ldc2_w J 9 ; lstore 257 ; ldc_w F 1.5 ; fstore 259 ; dconst_1 ; dstore 260
    ldc_w String far ; astore 1000 ; iinc 256 -32768 ; iinc 0 128 ; invokestatic java/lang/System gc ()V
    iload 256 ; .print I ; lload 257 ; .print J ; fload 259 ; .print F ; dload 260 ; .print D
    aload 1000 ; .print A ; iload_0 ; .print I
    return

.method static comparisons ()V              # Results that are used as numbers, not branched on.
    ldc F nan ; fconst_0 ; fcmpl ; .print I ; ldc F nan ; fconst_0 ; fcmpg ; .print I
    dconst_0 ; ldc2_w D nan ; dcmpl ; .print I ; dconst_0 ; ldc2_w D nan ; dcmpg ; .print I
    ldc2_w D -0.0 ; dconst_0 ; dcmpg ; .print I ; ldc F -inf ; fconst_1 ; fcmpg ; .print I
    ldc2_w J 4000000000 ; lconst_1 ; lcmp ; dup ; putstatic Shuffles count I ; bipush 10 ; imul ; .print I
    ldc F nan ; fconst_0 ; fcmpl ; iflt less ; return
    less: ldc F nan ; fconst_0 ; fcmpg ; ifgt greater ; return
    greater: iconst_1 ; newarray I ; dup ; iconst_0 ; ldc String s ; instanceof java/lang/String ; iastore
    iconst_0 ; iaload ; .print I
    return

.method public static main ([Ljava/lang/String;)V
    invokestatic Shuffles forms ()V ; invokestatic Shuffles effects ()V ; invokestatic Shuffles fibonacci ()V
    invokestatic Shuffles slots ()V ; invokestatic Shuffles comparisons ()V ; return
