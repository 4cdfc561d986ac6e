"""Annotations to a procedure: its files, its roles and the flow between its steps."""
