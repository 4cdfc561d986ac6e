"""Markdown to passages with exact spans."""
