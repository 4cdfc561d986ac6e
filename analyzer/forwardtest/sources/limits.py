"""What is refused. Each limit is far above real use, and docs/limits.md lists them."""

LARGEST_FILE = 4 << 20  # bytes
LARGEST_JSON = 512 << 20  # our own reports outgrow the limit on instructions
LONGEST_RECORD = 64 << 20  # a line of a recorded run may hold an image
LONGEST_LINE = 100_000  # characters, in instructions
LONGEST_PARAGRAPH = 500_000  # characters
MOST_LINES = 100_000
DEEPEST_NESTING = 100
