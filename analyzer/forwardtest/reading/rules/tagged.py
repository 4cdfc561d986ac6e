"""A passage with its words classed."""

from forwardtest.documents.model import Passage
from forwardtest.reading.rules.chart import Chart, Match
from forwardtest.reading.rules.lexicon import Lexicon
from forwardtest.sources.lazy import lazy


class TaggedPassage:
    """A passage, its chart, and the lexicon that made it."""

    def __init__(self, passage: Passage, chart: Chart, lexicon: Lexicon) -> None:
        self.passage, self.chart, self.lexicon = passage, chart, lexicon

    def text(self, start: int, end: int) -> str:
        spans = self.chart.spans[start:end]
        text = self.passage.text[spans[0][0] : max(spans)[1]] if spans else ""
        return " ".join(text.replace("`", "").replace("**", "").split())

    def names(self, start: int, end: int) -> tuple[str, ...]:
        """The words that could name something, in the singular."""
        words, keys, names = self.chart.words, self.chart.keys, []
        while start < end:
            word, last = words[start], start
            # A command such as `check-links` is one name.
            while words[last].is_joined and (word.in_code or word.opens_code) and last + 1 < len(words):
                last += 1
            if last > start:
                names.append(self.passage.text[self.chart.spans[start][0] : self.chart.spans[last][1]].lower())
            elif "@nameless" not in keys[start] and len(word.text) > 1:
                names.append(word.text if word.text.endswith("ss") else word.text.removesuffix("s"))
            if "@path" in keys[start]:  # `recipe.toml` is "the recipe"
                stem = word.text.rpartition("/")[2].partition(".")[0]
                names += [part.removesuffix("s") for part in stem.replace("_", "-").split("-") if len(part) > 2]
            start = last + 1
        return tuple(names)

    @lazy
    def all_names(self) -> tuple[str, ...]:
        return self.names(0, len(self))

    @lazy
    def in_states(self) -> set[int]:
        """The first and last words of each state."""
        return {n for state in self.find("states", 0, len(self.chart.words)) for n in (state.start, state.end - 1)}

    def find(self, group: str, start: int, end: int) -> list[Match]:
        return self.chart.find(self.lexicon.groups[group], start, end)

    def has_any(self, group: str) -> bool:
        return not self.chart.present.isdisjoint(self.lexicon.groups[group])

    def subjects(self, start: int, end: int) -> frozenset[str]:
        return frozenset([subject.name[1:] for subject in self.find("subjects", start, end)])

    def __len__(self) -> int:
        return len(self.chart.words)
