"""What the cores are built from: streams, buses, the pipeline of an engine, and the packing of bits."""
