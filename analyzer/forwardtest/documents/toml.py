"""A Codex agent or a Gemini command: a TOML file with its prose in one string."""

import re
import tomllib

from forwardtest.documents.frontmatter import Field, Frontmatter

_PROSE = re.compile(
    r"""^[ \t]*(?:developer_instructions|prompt)[ \t]*=[ \t]*"""
    r"""(?:"{3}((?:[^"\\]|\\.|"(?!""))*+)|'{3}(.*?)'{3}|"((?:[^"\\\n]|\\.)*+)|'([^'\n]*))""",
    re.DOTALL | re.MULTILINE,
)


def prose_of_toml(text: str) -> str:
    """The text with all else blanked, so that every offset stays the file's own."""
    found = _PROSE.search(text)
    start, end = found.span(found.lastindex or 0) if found else (0, 0)
    prose = text[start:end]
    if found and found.lastindex in (1, 3):
        prose = re.sub(r"\\(.)", lambda escape: "  " if escape[1] in "nt" else f" {escape[1]}", prose)
    return re.sub(".", " ", text[:start]) + prose + re.sub(".", " ", text[end:])


def keys_of_toml(text: str) -> Frontmatter:
    try:
        content = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        return Frontmatter(problem=(int(line[1]) if line else 1, str(error).partition(" (at")[0]))
    texts = {key: value for key, value in content.items() if isinstance(value, str)}
    return Frontmatter(
        fields={key: Field(text.count("\n", 0, text.find(key)) + 1, "text", value) for key, value in texts.items()}
    )
