"""Each rule's own examples are its tests."""

import random
import re
import string

import pytest

import forwardtest
from conftest import CHECKOUT
from forwardtest.lint.catalogue import catalogue
from forwardtest.lint.checks import CHECKS
from forwardtest.render.explain import render_rule_reference

EXAMPLES = [
    pytest.param(rule.id, example, fails, id=f"{rule.id}-{'fails' if fails else 'passes'}-{number}")
    for rule in catalogue().values()
    for fails, examples in ((True, rule.failing), (False, rule.passing))
    for number, example in enumerate(examples)
]


def expand(stand_in):
    size = int(stand_in[1])
    if stand_in[2] == "bytes":
        return ("words " * size)[:size]
    return "".join(random.Random(1).choices(string.ascii_letters + string.digits, k=size))


@pytest.mark.parametrize(("rule", "files", "fails"), EXAMPLES)
def test_example(project, rule, files, fails):
    for name, text in files.items():
        project.write(name, re.sub(r"\[(\d+) (bytes|random)\]", expand, text))
    report = forwardtest.lint(".")
    assert (rule in [finding.rule for finding in report.findings], report.errors) == (fails, [])


def test_every_rule_has_a_check():
    assert {"unused-suppression", *(rule for rules in CHECKS.values() for rule in rules)} == set(catalogue())


def test_the_rule_reference_is_current():
    assert (CHECKOUT / "docs/rules.md").read_text(encoding="utf-8") == render_rule_reference()
