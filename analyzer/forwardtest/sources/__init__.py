"""Finding, reading and decoding files."""
