"""The page store: the engines, the ALB and its table, an allocator and banked RAM as one core."""
