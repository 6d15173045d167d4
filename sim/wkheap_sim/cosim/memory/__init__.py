"""The exported memory core, held to its model. From the top:

- `checker`: watches the model's ports, and sends what it sees on as batches of `records`.
- `simulated`: plays them on the `design`, in a Verilog harness that cocotb feeds through the `server`.
- `embedded`: plays them in Amaranth's simulator.
"""
