"""The compressor and the decompressor of each codec that has RTL. `wkheap_vm.codecs` registers them."""
