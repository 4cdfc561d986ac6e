"""Documents to annotations. This is the only layer that interprets wording."""
