"""The models of the ALB and the engines, their parameters, and the interface that they share with the RTL."""
