"""When to stop, and what may be said."""
