"""Faults, the state machine that they strike, and the verdicts."""
