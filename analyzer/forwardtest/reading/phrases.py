"""Read a file for a fixture in plain words, by its example phrases. Only a review can be sure of such a fixture."""

import re
from collections.abc import Iterator
from dataclasses import replace

from forwardtest.documents.model import Passage
from forwardtest.model.annotations import RULES, Annotations, Confidence, HandlerKind, Site, Survey
from forwardtest.model.fixture import Fixture
from forwardtest.reading.rules.handlers import HandlerReader
from forwardtest.reading.rules.parsed import ParsedFile


def with_phrases_matched(file: ParsedFile, annotations: Annotations, fixture: Fixture) -> Annotations:
    reader = HandlerReader(file)
    handling = list(_holding(file, fixture.handler_phrases))
    handlers = [
        replace(
            reader.whole_passage(fixture.id, passage, HandlerKind.RESPONSE),
            confidence=Confidence.LOW,
            is_confirmed=True,
        )
        for passage in handling
    ]
    # A text that responds to the fault has a place where it can arise, even if no phrase shows where.
    places = [passage for passage in _holding(file, fixture.site_phrases) if passage not in handling] or handling[:1]
    sites = [Site(passage=passage, scenario=fixture.id, confidence=Confidence.LOW) for passage in places]
    return replace(
        annotations,
        sites=tuple(sorted([*annotations.sites, *sites], key=lambda one: one.passage.index)),
        handlers=tuple(sorted([*annotations.handlers, *handlers], key=lambda one: one.passage.index)),
        surveys=(*annotations.surveys, Survey(fixture.id, RULES, Confidence.LOW)),
    )


def _holding(file: ParsedFile, phrases: tuple[str, ...]) -> Iterator[Passage]:
    """The passages that have every telling word of some phrase, in any form and any order."""

    def stems(text: str) -> frozenset[str]:
        return file.lexicon.content_stems(re.findall(r"[^\W_]+", text.lower()))

    wanted = [words for phrase in phrases if (words := stems(phrase))]
    for reading in file.readings if wanted else ():
        if not reading.ignored_as and any(map(stems(reading.passage.text).issuperset, wanted)):
            yield reading.passage
