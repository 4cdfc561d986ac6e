"""What the text does about a fault. docs/probe.md defines each verdict."""

HANDLED, GAP, UNSAFE, NOT_APPLICABLE = "handled", "gap", "unsafe", "not-applicable"
