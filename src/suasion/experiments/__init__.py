"""Live A/B tests: who gets which arm, and which arm does better."""
