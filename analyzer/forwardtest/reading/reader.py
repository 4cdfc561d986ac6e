"""The one place where readers are merged: the rules, then the trained reader, a review, and the user's corrections."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from forwardtest.model.file import Amendment, File
from forwardtest.model.fixture import Fixture
from forwardtest.reading.corrections import Correction, Declaration, corrected, match_corrections, read_declarations
from forwardtest.reading.phrases import with_phrases_matched
from forwardtest.reading.rules.annotate import annotate
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.parsed import ParsedFile

if TYPE_CHECKING:
    from forwardtest.reading.review.marking import FileReview


@dataclass(frozen=True, eq=False)
class Reader:
    """Reads documents with one project's vocabulary and corrections, for some of its scenarios."""

    lexicon: Lexicon
    fixtures: tuple[Fixture, ...]  # those whose handlers are wanted
    known_scenarios: frozenset[str]  # those that a correction may name
    corrections: tuple[Correction, ...] = ()
    is_trained: bool = True  # otherwise the rules read alone, which is several times faster
    only: frozenset[str] | None = None  # the few scenarios whose handlers the rules are to read

    def only_for(self, scenarios: frozenset[str]) -> "Reader":
        return replace(self, only=scenarios)

    def read(self, parsed: ParsedFile, review: "FileReview | None" = None) -> File:
        offline = [fixture for fixture in self.fixtures if not (review and fixture.id in review.scenarios)]
        annotations = annotate(parsed, self.fixtures, self.only)
        if self.is_trained and offline and annotations.is_english:
            from forwardtest.reading.trained.marking import with_trained_reading  # numpy is slow to import

            annotations = with_trained_reading(parsed, annotations, offline)
            for fixture in (fixture for fixture in offline if fixture.is_plain):
                annotations = with_phrases_matched(parsed, annotations, fixture)
        if review:
            from forwardtest.reading.review.marking import with_review

            annotations = with_review(parsed, annotations, review)
        declarations, errors = read_declarations(parsed.document, self.known_scenarios)
        amendments = tuple(
            Amendment(one.verb, one.scenario, one.reason, one.origin, passage, is_whole_file=not one.text)
            for one, passage in match_corrections(parsed.document, self.corrections)
        )
        declarations += [
            Declaration(one.verb, one.scenario, one.passage, one.reason) for one in amendments if one.passage
        ]
        if declarations:
            annotations = corrected(annotations, declarations, parsed)
        return File(parsed.document, annotations, tuple(errors), amendments)
