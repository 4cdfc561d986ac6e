"""The `name` that a skill or a subagent gives itself. Every one in a repository is asked, so this must be cheap."""

import re
from contextlib import suppress
from pathlib import Path

from forwardtest.documents.frontmatter import read_frontmatter
from forwardtest.documents.toml import keys_of_toml
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import read_head, read_source
from forwardtest.sources.typography import with_plain_spaces

# Nearly every file opens like this, and then needs no parser.
_PLAIN_OPENING = re.compile(rb"---\r?\nname: ([a-z][\w-]*)\r?\n(?=[a-z])(?:(?![^\w\n]*name\b|\.\.\.).*\n)*?---\r?\n")


def declared_name(file: Path) -> str:
    """Empty if it has none or cannot be read: whoever follows the name reports that."""
    if file.suffix != ".toml" and (opening := _PLAIN_OPENING.match(read_head(str(file)))):
        return opening[1].decode()
    with suppress(ForwardtestError):
        text = with_plain_spaces(read_source(file).text)
        return (keys_of_toml if file.suffix == ".toml" else read_frontmatter)(text).text("name")
    return ""
