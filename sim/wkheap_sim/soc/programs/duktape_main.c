/* Runs one script on Duktape, as Duktape is configured by default, and gives it print(). */
#include <stdio.h>

#include "duktape.h"

/* The script lies in ROM. The assembler looks for it in the folders that -I names. */
__asm__(".pushsection .rodata\n"
        "script: .incbin \"gateway.js\"\n"
        ".byte 0\n"
        ".popsection");
extern const char script[];

static duk_ret_t print(duk_context *context)
{
    duk_idx_t count = duk_get_top(context);
    for (duk_idx_t i = 0; i < count; i++) {
        if (i) putchar(' ');
        fputs(duk_to_string(context, i), stdout);
    }
    putchar('\n');
    return 0;
}

static duk_ret_t run(duk_context *context, void *unused)
{
    (void)unused;
    duk_push_c_function(context, print, DUK_VARARGS);
    duk_put_global_string(context, "print");
    duk_eval_string(context, script);
    return 1;
}

int main(void)
{
    duk_context *context = duk_create_heap_default();
    if (!context) {
        fputs("no room for Duktape's heap\n", stderr);
        return 1;
    }
    if (duk_safe_call(context, run, NULL, 0, 1) != DUK_EXEC_SUCCESS) {
        fprintf(stderr, "%s\n", duk_safe_to_string(context, -1));
        return 1;
    }
    return 0;
}
