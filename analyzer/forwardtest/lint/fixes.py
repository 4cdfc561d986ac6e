"""Apply mechanical repairs, keeping a file's encoding and line ends."""

import codecs
import difflib
import re

from forwardtest.lint.findings import Edit
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.files import Source, decode, encoding_of, read_source
from forwardtest.sources.secrets import mask_secrets
from forwardtest.sources.writing import write_atomically

FIXABLE_RULES = {"invalid-frontmatter", "mislabelled-step"}


def repaired(source: Source, edits: list[Edit]) -> bytes:
    encoding = encoding_of(source.raw).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # these would write the machine's byte order, and not the file's
        encoding += "-le" if source.raw.startswith(codecs.BOM_LE) else "-be"
    # Lines and their ends, alternately. A byte-order mark stays as the first character.
    parts = re.split(r"(\r\n|\r|\n)", source.raw.decode(encoding, "surrogateescape"))
    for edit in edits:
        position = 2 * (edit.line - 1)
        parts[position] = parts[position].replace(edit.old, edit.new, 1)
    return "".join(parts).encode(encoding, "surrogateescape")


def preview(source: Source, edits: list[Edit]) -> list[str]:
    after = decode(repaired(source, edits))[0]
    lines = difflib.unified_diff(source.text.split("\n"), after.split("\n"), source.path, source.path, n=0, lineterm="")
    return [mask_secrets(line) for line in lines]


def apply(source: Source, edits: list[Edit]) -> None:
    if read_source(source.location).raw != source.raw:
        raise ForwardtestError(f"{source.path}: changed while it was being linted, and was not fixed")
    write_atomically(source.location, repaired(source, edits))
