import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordings import WORDINGS, with_wording

pytestmark = pytest.mark.usefixtures("rules_only")  # test_trained.py has the properties of the trained reader
SENTENCES = [
    (scenario, wording)
    for scenario, entry in WORDINGS.items()
    for verdict in ("handled", "gap", "unsafe")
    for wording in entry.get(verdict, [])
    if re.fullmatch(r"[A-Z][^\n]*\.", wording)
]
cases = st.sampled_from(SENTENCES)


def verdicts(project, text):
    return {result.scenario: result.verdict for result in project.procedure(text).results}


@given(cases, st.integers(12, 70))
def test_rewrapping_changes_no_verdict(project, case, width):
    scenario, wording = case
    wrapped = textwrap.fill(wording, width, break_long_words=False, break_on_hyphens=False)
    if not re.search(r"^\d+\.", wrapped, re.MULTILINE):  # that would be a list item
        assert verdicts(project, with_wording(scenario, wrapped)) == verdicts(project, with_wording(*case))


@given(cases, st.sampled_from(["- ", "* ", "+ ", "> "]), st.sampled_from([". ", ") "]))
def test_list_markers_change_no_verdict(project, case, bullet, delimiter):
    scenario, wording = case
    text = re.sub(r"^(\d)\. ", rf"\1{delimiter}", with_wording(scenario, bullet + wording), flags=re.MULTILINE)
    assert verdicts(project, text) == verdicts(project, with_wording(*case))


@given(cases, st.sampled_from(["*", "**", "_", "__"]), st.data())
def test_emphasis_changes_no_verdict(project, case, mark, data):
    scenario, wording = case
    words = wording.split()
    chosen = data.draw(st.sampled_from([n for n, word in enumerate(words) if word.isalpha()]))
    words[chosen] = mark + words[chosen] + mark
    assert verdicts(project, with_wording(scenario, " ".join(words))) == verdicts(project, with_wording(*case))


@given(
    st.sampled_from([case for case in SENTENCES if "captioner" in case[1]]), st.text("bdgkmpvz", min_size=4, max_size=8)
)
def test_renaming_a_role_changes_no_verdict(project, case, name):
    text = with_wording(*case)
    assert verdicts(project, text.replace("captioner", name)) == verdicts(project, text)


@given(st.sampled_from([(name, wording) for name, entry in WORDINGS.items() for wording in entry["handled"]]))
def test_removing_the_only_handler_leaves_a_gap(project, case):
    text = with_wording(*case)
    result = project.result(text, case[0])
    cited = {n for quote in result.next_steps + result.prohibited for n in range(quote.line, quote.end_line + 1)}
    kept = [line for n, line in enumerate(text.split("\n"), 1) if n not in cited]
    assert (result.verdict, project.result("\n".join(kept), case[0]).verdict) == ("handled", "gap")


PROSE = [
    "The project began as a weekend experiment.",
    "Its logo is a green heron.",
    "Most of the pages were moved here from an older wiki.",
    "The office is closed on public holidays.",
]
FLOW = """\
## Step {0}: Gather

Launch a scout subagent to write `facts.md`. If the scout cannot be started, stop and tell the user.

## Step {1}: Check

Run the tests. If they fail, go to step {target}.

## Step {2}: Mend

Fix the failing tests, at most twice.

## Step {3}: Ship

Open the pull request with `gh pr create`.

## Errors in step {3}

If the request times out, go back to step {0}.
"""


def padded(text, data):
    """With paragraphs of prose that orders nothing, before any of its headings and at its end."""
    parts = re.split(r"(?m)^(?=#+ )", text)
    paddings = (data.draw(st.lists(st.sampled_from(PROSE), max_size=70)) for _ in parts)
    return "".join(
        f"{part}\n\n" * bool(part) + "\n\n".join([*prose, ""]) * bool(part)
        for part, prose in zip(parts, paddings, strict=True)
    )


@given(cases, st.data())
def test_padding_changes_no_verdict(project, case, data):
    text = with_wording(*case)
    assert verdicts(project, padded(text, data)) == verdicts(project, text)


@given(st.integers(0, 3), st.sets(st.integers(1, 99), min_size=4, max_size=4), st.integers(20, 70), st.data())
def test_padding_rewrapping_and_renumbering_a_flow_change_no_verdict(project, target, numbers, width, data):
    numbers = sorted(numbers)
    paragraphs = padded(FLOW.format(*numbers, target=numbers[target]), data).split("\n\n")
    wrapped = (one if one.startswith("#") else textwrap.fill(one, width, break_long_words=False) for one in paragraphs)
    text = re.sub(r"\n(?=\d+\.)", " ", "\n\n".join(wrapped))  # or a number would start a list
    expected = verdicts(project, FLOW.format(1, 2, 3, 4, target=target + 1))
    assert expected["check-failure"] == ("unsafe" if target == 3 else "handled")
    assert verdicts(project, text) == expected
