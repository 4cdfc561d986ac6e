"""Recorded runs: what they prove, what they cost, and the next safe action after an interruption."""
