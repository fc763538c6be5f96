"""The chat that an operator puts on their site with one script tag."""
