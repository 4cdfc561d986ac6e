"""Results to text, Markdown and JSON."""
