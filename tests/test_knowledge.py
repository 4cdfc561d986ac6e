"""The data files agree with each other and with the code."""

import re
from collections import Counter

import forwardtest
from conftest import CHECKOUT
from forwardtest.settings import default_settings
from forwardtest.simulation.machine import rules
from forwardtest.sources.data import load_data

LEXICON = default_settings().lexicon
FORMS = load_data("rules/word-forms.yaml")
CLASSES = [name for group in LEXICON.groups.values() for name in group]
CLASSES += [f"@{name}" for name in (*FORMS["shapes"], *FORMS["written"])]
POSITIONS = {"@first", "@joined", "@quoted", "@code", "@code-start", "@imperative", "@other", "@own-word"}
SOURCE = "".join(path.read_text(encoding="utf-8") for path in (CHECKOUT / "analyzer").rglob("*.py"))
IN_PHRASES = {
    key
    for phrase in LEXICON.phrases
    for element in phrase.elements
    for key in element.term.keys | element.term.also | element.gap_stops
    if key.startswith("@")
}


def test_class_names_are_unique():
    assert [name for name, times in Counter(CLASSES).items() if times > 1] == []


def test_every_class_used_is_defined():
    assert (IN_PHRASES | set(re.findall(r'"(@[a-z-]+)"', SOURCE))) - set(CLASSES) - POSITIONS == set()


def test_every_class_defined_is_used():
    data = [*(CHECKOUT / "fixtures").glob("*.yaml"), *(CHECKOUT / "rules").glob("[fmor]*.yaml")]
    words = set(re.findall(r"[a-z-]+", "".join(path.read_text(encoding="utf-8") for path in data)))
    words |= set(re.findall(r'"@?([a-z-]+)"', SOURCE))
    words |= {f"any-{kind}" for kind in load_data("rules/recovery.yaml")["handoffs"]}
    assert [name for name in CLASSES if name not in IN_PHRASES and name[1:] not in words] == []


def test_the_machine_names_only_real_actions_and_values():
    machine = rules()
    breaches = [breach for invariant in machine["invariants"].values() for breach in invariant["breaches"]]
    effects = [effect for listed in machine["transitions"].values() for effect in listed]
    actions = {*machine["transitions"], *(action for breach in breaches for action in breach["by"].split())}
    assert {f"@{action}" for action in actions - {"end", "pass-gate", "misreport", "pass-unchecked"}} <= LEXICON.groups[
        "actions"
    ]
    for test in (rule.get(part, {}) for rule in breaches + effects for part in ("when", "set")):
        for variable, values in test.items():
            assert set(values.split()) <= set(machine["variables"][variable])


def test_the_manual_has_no_broken_link(monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    pages = ["README.md", *(page for page in (CHECKOUT / "docs").glob("*.md") if page.name != "rules.md")]
    report = forwardtest.lint(pages, select=["broken-link", "broken-anchor"], pedantic=True)
    assert [(finding.path, finding.message) for finding in report.findings] == []
