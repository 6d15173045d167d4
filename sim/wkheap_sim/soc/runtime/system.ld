/* The memory of system.v. Choose the stack's size with -Wl,--defsym=__stack_bytes=N, before -T.
 * SPDX-License-Identifier: MIT */
ENTRY(_start)

MEMORY {
    rom (rx) : ORIGIN = 0x10000000, LENGTH = 128M
    ram (rw) : ORIGIN = 0x30000000, LENGTH = 128M
}

PHDRS { code PT_LOAD; data PT_LOAD; zeros PT_LOAD; tls PT_TLS; }

SECTIONS {
    __stack_end = ORIGIN(ram) + (DEFINED(__stack_bytes) ? __stack_bytes : 16K);

    .text : {
        KEEP(*(.text.start))
        *(.text .text.*)
        *(.rodata .rodata.* .srodata .srodata.* .data.rel.ro .data.rel.ro.* .got .got.*)
        . = ALIGN(4);
        __preinit_array_start = .; KEEP(*(.preinit_array)) __preinit_array_end = .;
        __init_array_start = .; KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) .init_array)) __init_array_end = .;
        __fini_array_start = .; KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*) .fini_array)) __fini_array_end = .;
        . = ALIGN(16);
    } >rom :code

    .data __stack_end : ALIGN_WITH_INPUT {
        __data_start = .;
        *(.data .data.*)
        __global_pointer$ = . + 0x800;
        *(.sdata .sdata.*)
        /* The one thread's own variables, such as errno, follow. */
        . = ALIGN(16);
    } >ram AT>rom :data
    .tdata : ALIGN_WITH_INPUT { *(.tdata .tdata.*) . = ALIGN(16); } >ram AT>rom :data :tls
    .tbss (NOLOAD) : { *(.tbss .tbss.* .tcommon) } >ram AT>ram :zeros :tls
    __data_source = LOADADDR(.data);
    __tls_base = ADDR(.tdata);
    __data_end = ADDR(.tdata) + SIZEOF(.tdata);
    __bss_start = __data_end;
    __arguments = __data_source + __data_end - __data_start;

    /* The linker gives .tbss no addresses of its own. */
    .bss (NOLOAD) : {
        . = MAX(ABSOLUTE(.), ADDR(.tbss) + SIZEOF(.tbss));
        *(.sbss .sbss.* .bss .bss.* COMMON)
        . = ALIGN(4);
        __bss_end = .;
    } >ram AT>ram :zeros

    /DISCARD/ : { *(.eh_frame .note .note.*) }
}
