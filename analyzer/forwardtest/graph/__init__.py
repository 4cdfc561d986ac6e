"""Directives to a graph of roles, steps, operations and artifacts."""
