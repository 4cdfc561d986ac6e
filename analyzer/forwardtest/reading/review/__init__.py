"""Readings by the user's own model: the questions, the answers, their store, and the ways to send them."""
