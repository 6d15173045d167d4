"""The engines and the ALB as the compressed heap sees them.

Both the RTL and `model`, with its `alb`, answer to `interface.Hardware`, and both take the `parameters`.
"""
