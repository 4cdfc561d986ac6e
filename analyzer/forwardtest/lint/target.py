"""What a check is given."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from forwardtest.documents.frontmatter import Frontmatter, read_frontmatter
from forwardtest.documents.model import Document, Passage
from forwardtest.graph.links import Link
from forwardtest.graph.names import Directory
from forwardtest.graph.order import Order
from forwardtest.graph.procedure import Procedure
from forwardtest.lint.findings import Problem, Span
from forwardtest.lint.wording import is_illustration, says
from forwardtest.model.file import File
from forwardtest.reading.library import Library
from forwardtest.reading.rules.parsed import ParsedFile
from forwardtest.reading.shell import Snippet, snippets_in
from forwardtest.simulation.trials import Trial
from forwardtest.sources.discovery import Entry
from forwardtest.sources.errors import ForwardtestError
from forwardtest.sources.ignores import Ignores
from forwardtest.sources.lazy import lazy
from forwardtest.sources.typography import with_plain_spaces


@dataclass
class Target:
    """One procedure to check. Rules about wording use the rules reader's parse, and the rest use the graph."""

    entry: Entry
    procedure: Procedure
    trials: Sequence[Trial]
    library: Library
    links: Callable[[File], list[Link]]
    parse: Callable[[File], ParsedFile]
    directory: Directory
    ignores: Ignores = field(default_factory=Ignores)
    _snippets: dict[File, list[Snippet]] = field(default_factory=dict)

    @lazy
    def file(self) -> ParsedFile:
        """The entry file."""
        return self.parse(self.procedure.entry)

    @property
    def frontmatter(self) -> Frontmatter:
        return self.file.document.frontmatter

    @property
    def is_skill(self) -> bool:
        return self.entry.kind in ("skill", "claude-skill")

    @property
    def is_template(self) -> bool:
        """It stands among files that are copied out or shown, and in no host's folder."""
        path = self.entry.location.relative_to(self.entry.root).as_posix()
        above = path.rpartition("/")[0].rpartition("/")[0] + "/" if self.is_skill and "skills/" in path else path
        return not path.startswith(".") and says("template-folder", above)

    @property
    def is_subagent(self) -> bool:
        return self.entry.kind in ("claude-agent", "plugin-agent")

    @lazy
    def files(self) -> list[File]:
        """Those that it carries out, but for any that is called by name, and so is linted as a procedure of its own."""
        scope = self.procedure.named_scope
        return [
            one for one in self.procedure.carried_out if one.document.passages and not scope(one.document.passages[0])
        ]

    @lazy
    def text(self) -> str:
        """Of all its files."""
        return "\n".join(file.document.source.text for file in self.procedure.files)

    @lazy
    def order(self) -> Order:
        return Order(self.procedure)

    def lone_handoffs(self) -> Iterator[tuple[Passage, Link]]:
        """The passages of its own files that hand work to one named worker, and to nothing else."""
        for passage, links in self.procedure.handoffs.items():
            if self.procedure.file_of(passage) in self.files and len(links) == 1 and links[0].worker:
                yield passage, links[0]

    def snippets(self, file: File) -> list[Snippet]:
        """Its shell commands, without those that only illustrate."""
        if file not in self._snippets:
            self._snippets[file] = [one for one in snippets_in(file.document) if not is_illustration(one.passages[0])]
        return self._snippets[file]

    def at(self, line: int, end_line: int | None = None) -> Span:
        return Span(self.file.document.source, line, end_line or line)

    def field_of(self, location: Path, key: str) -> tuple[Frontmatter, Span] | None:
        """The frontmatter of another file of the same root, and where a key is in it. None if there is no such file."""
        places = self.library.places
        with suppress(ForwardtestError, OSError):
            if location.exists() and places.is_inside(location, self.entry.root):
                source = self.library.source(location)
                frontmatter = read_frontmatter(with_plain_spaces(source.text))
                line = frontmatter.fields[key].line if key in frontmatter.fields else 1
                return frontmatter, Span(source, line, line)
        return None

    def is_entry(self, location: Path) -> bool:
        return self.library.places.real(location) == self.library.places.real(self.entry.location)

    def neighbour(self, location: Path) -> Document | None:
        """Another file of the same root, if it can be read. Whether it can is not the asking rule's concern."""
        try:
            return (
                self.library.document(location)
                if location.exists() and self.library.places.is_inside(location, self.entry.root)
                else None
            )
        except (ForwardtestError, OSError):
            return None


Check = Callable[[Target], Iterator[Problem]]
