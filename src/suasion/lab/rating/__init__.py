"""People's blind ratings: of pairs of transcripts, and of their own conversations with each method."""
