"""The trained reader: it marks sites and handlers, and says how sure it is. docs/accuracy.md is its model card."""
