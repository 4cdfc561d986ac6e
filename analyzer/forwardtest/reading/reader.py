"""The one place where readers are merged. The trained reader overrules the rules, and corrections overrule both."""

from dataclasses import dataclass

from forwardtest.model.file import File
from forwardtest.model.fixture import Fixture
from forwardtest.reading.corrections import corrected, read_declarations
from forwardtest.reading.rules.annotate import annotate
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.reading.rules.parsed import ParsedFile


@dataclass(frozen=True, eq=False)
class Reader:
    """Reads documents with one project's vocabulary, for some of its scenarios."""

    lexicon: Lexicon
    fixtures: tuple[Fixture, ...]  # those whose handlers are wanted
    known_scenarios: frozenset[str]  # those that a correction may name

    def read(self, parsed: ParsedFile) -> File:
        annotations = annotate(parsed, self.fixtures)
        if self.fixtures and annotations.is_english:
            from forwardtest.reading.trained.marking import with_trained_reading  # numpy is slow to import

            annotations = with_trained_reading(parsed, annotations, self.fixtures)
        declarations, errors = read_declarations(parsed.document, self.known_scenarios)
        if declarations:
            annotations = corrected(annotations, declarations, parsed)
        return File(parsed.document, annotations, tuple(errors))
