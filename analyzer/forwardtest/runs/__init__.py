"""Recorded runs: host transcripts, checkpoints, and the next safe action after an interruption."""
