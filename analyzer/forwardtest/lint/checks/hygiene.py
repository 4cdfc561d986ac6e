"""What a reviewer cannot see, and what nobody should."""

import re
import unicodedata
from collections.abc import Iterator

from forwardtest.lint.findings import Problem, Span
from forwardtest.lint.target import Target
from forwardtest.lint.wording import says
from forwardtest.sources.secrets import find_secrets

_FLAG_EMOJI = re.compile("\U0001f3f4[\U000e0061-\U000e007a]{4,6}\U000e007f")
_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_SMUGGLING = re.compile(
    "[\U000e0000-\U000e007f]|[\ufe00-\ufe0f\U000e0100-\U000e01ef]{3}|[\u200b-\u200d\u2060-\u2064\ufeff]{3}"
)
# Joiners are at home in emoji and in many scripts, but not between ASCII characters.
_INVISIBLE = re.compile("[\u200b\u2060-\u2064\ufeff\u3164\u180e]|(?<=[ -~])[\u200c-\u200f](?=[ -~])")


def check_characters(target: Target) -> Iterator[Problem]:
    for source in (file.document.source for file in target.procedure.own_files):
        for number, line in ((n, line) for n, line in enumerate(source.lines, 1) if not line.isascii()):
            if found := _SMUGGLING.search(_FLAG_EMOJI.sub("", line)):
                effect, severity = "can carry text that only the model reads", None
            elif found := _REORDERING.search(line):
                is_right_to_left = any(unicodedata.bidirectional(character) in ("R", "AL") for character in line)
                effect, severity = "reorders what a reviewer sees", "note" if is_right_to_left else None
            elif found := _INVISIBLE.search(line):
                splits_word = line[found.start() - 1 : found.start()].isalnum() and line[found.end() :][:1].isalnum()
                is_announced = "zero-width" in line.lower().replace(" ", "-")  # so it is not hidden from a reviewer
                effect, severity = "is invisible", "warning" if splits_word and not is_announced else "note"
            else:
                continue
            character = found[0][0]
            message = f"U+{ord(character):04X} ({unicodedata.name(character, 'unnamed').lower()}) {effect}."
            yield Problem("hidden-text", Span(source, number, number), message, severity=severity)


def check_secrets(target: Target) -> Iterator[Problem]:
    for source in (file.document.source for file in target.procedure.own_files):
        for kind, line, is_sure in find_secrets(source):
            is_sure &= not says(
                "made-up-key", " ".join(source.lines[max(0, line - 4) : line]).replace("_test_", " test ")
            )
            message = f"This looks like a real secret ({kind.replace('-', ' ')})."
            yield Problem("embedded-secret", Span(source, line, line), message, severity=None if is_sure else "note")
