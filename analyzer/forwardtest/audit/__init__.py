"""What an instruction set is, and what changed in it."""
