"""What a reply did, as code and the encoders can tell. It shares nothing with the gate or the guard."""
