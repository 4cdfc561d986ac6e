"""Find the passages that some quoted words come from, however the text is wrapped or marked up."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from forwardtest.documents.model import Passage
from forwardtest.sources.secrets import mask_secrets


def bare_words(text: str) -> str:
    """Letters and digits alone, in lower case, with a space after each run of them."""
    return "".join(f"{word} " for word in re.findall(r"[^\W_]+", text.lower()))


def passages_quoted(passages: Sequence[Passage], quotation: str) -> list[Passage]:
    """The passage in which each occurrence of the words begins. They may run on into the next."""
    wanted = bare_words(quotation)
    texts = [bare_words(mask_secrets(passage.text)) for passage in passages]
    starts = list(accumulate(map(len, texts), initial=0))
    found = re.finditer(rf"(?<![^ ]){re.escape(wanted)}", "".join(texts)) if wanted else ()
    return list(dict.fromkeys(passages[bisect_right(starts, one.start()) - 1] for one in found))


def clause_quoted(passage: Passage, quotation: str) -> str:
    """The part of a passage, between semicolons, that holds the words. All of it if they are in no one part."""
    clauses = (clause.strip() for clause in passage.text.split(";"))
    return next((clause for clause in clauses if bare_words(quotation) in bare_words(clause)), passage.text)
