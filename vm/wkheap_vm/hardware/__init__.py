"""The `parameters` of the engines and the ALB, which RTL and models share, and the `alb`'s model."""
