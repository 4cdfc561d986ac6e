"""Wires the stages together, one module for each command."""
