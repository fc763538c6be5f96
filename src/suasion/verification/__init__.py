"""The operator's own checks: short conversations, with what each reply must and must not be."""
