"""The shortcuts that make reading fast must agree with the slow, plain way."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from forwardtest.reading.rules.matching import PhraseMatcher
from forwardtest.reading.rules.phrases import compile_phrase
from forwardtest.workspace import Workspace
from wordings import WORDINGS, with_wording

TEXTS = {
    scenario: [
        with_wording(scenario, one) for verdict in ("handled", "gap", "unsafe") for one in entry.get(verdict, [])
    ]
    for scenario, entry in WORDINGS.items()
}


def loaded(project, text):
    return next(Workspace(project.write("SKILL.md", text)).map(lambda one: one))


@pytest.mark.parametrize("scenario", TEXTS)
def test_skipping_passages_changes_no_result(project, monkeypatch, scenario):
    quick = [loaded(project, text).results() for text in TEXTS[scenario]]
    monkeypatch.setattr(
        "forwardtest.reading.rules.index.Index.describing", lambda self, *_: set(range(len(self._readings)))
    )
    assert [loaded(project, text).results() for text in TEXTS[scenario]] == quick


def ends_of(elements, words, position):
    """The notation's meaning, by backtracking."""
    if not elements:
        return {position}
    first, ends = elements[0], set()
    for place in range(position, min(position + first.gap, len(words)) + 1):
        word = words[place] if place < len(words) else "$"
        ends |= {place + (word != "$")} if word in first.term.keys else set()
        if word in first.gap_stops:
            break
    onwards = (set() if first.forbidden else ends) | (
        {position} if first.optional or (first.forbidden and not ends) else set()
    )
    return {end for place in onwards for end in ends_of(elements[1:], words, place)}


parts = st.tuples(
    st.sampled_from(["", "~1 ", "~3 ", "~3^c "]), st.sampled_from(["a", "b", "a|c", "b?", "!a", "$", "!b|$"])
)


@given(st.lists(parts, min_size=1, max_size=3), st.lists(st.text("abc", max_size=7), min_size=1, max_size=4))
def test_matching_by_bits_is_matching_by_backtracking(rest, passages):
    phrase = compile_phrase("@found", " ".join(["a", *map("".join, rest)]))
    laid_out = "$".join(passages) + "$"

    def positions(letter):
        return sum(1 << n for n, one in enumerate(laid_out) if one == letter)

    alike = {frozenset(letter): positions(letter) for letter in "abc"}
    expected, offset = set(), 0
    for words in passages:
        expected |= {
            (offset + n, offset + end) for n in range(len(words)) for end in ends_of(phrase.elements, words, n)
        }
        offset += len(words) + 1
    assert {match[1:] for match in PhraseMatcher([phrase]).matches(alike, positions("$"))} == expected


def test_the_last_step_of_a_file_with_no_heading_holds_all_its_sentences(project):
    project.write("AGENTS.md", "1. Read the ticket.\n2. Run the tests.\n   Then say so.\n")
    assert "scope       step" in project.call("explain", "AGENTS.md:3").stdout
