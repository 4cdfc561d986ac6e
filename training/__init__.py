"""Builds and evaluates the trained reader. It is not installed: run `make model`."""
