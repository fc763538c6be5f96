"""All that knows a human language: the packs, sentences, numbers and the reading of a message."""
