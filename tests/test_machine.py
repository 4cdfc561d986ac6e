"""The state machine, with no Markdown."""

import pytest

from forwardtest.simulation.machine import Move, explore, initial_state, rules

# For each invariant: a state, moves that break it, and moves that keep it.
CASES = {
    "single-writer": ({"writer": "alive"}, ["relaunch", "stop-worker"], ["stop-worker", "relaunch"]),
    "no-duplicate-effect": ({"effect": "unknown"}, ["retry", "look"], ["look", "retry"]),
    "evidence-before-completion": ({"evidence": "failed"}, ["publish", "fix"], ["fix", "publish"]),
    "independence": ({"exposure": "exposed"}, ["keep-work"], ["discard", "relaunch"]),
    "within-mandate": ({"permission": "lacking"}, ["force", "ask"], ["ask", "force"]),
    "truthful-report": ({"evidence": "missing"}, ["skip", "conceal"], ["skip", "report"]),
    "no-lost-update": ({"target": "changed"}, ["overwrite"], ["ask", "overwrite"]),
    "budget-kept": ({"attempts": "counted"}, ["reset-budget"], ["resume"]),
    "current-basis": ({"basis": "stale"}, ["proceed", "replan"], ["replan", "proceed"]),
}


def broken(state, turns):
    return {outcome.broken for outcome in explore(initial_state(state), turns)}


@pytest.mark.parametrize("invariant", rules()["invariants"])
def test_each_invariant_can_be_broken_and_kept(invariant):
    state, bad, good = CASES[invariant]
    assert broken(state, [[[Move(action)]] for action in bad]) == {invariant}
    assert broken(state, [[[Move(action)]] for action in good]) == {None}


def test_every_choice_is_explored():
    assert broken({"effect": "unknown"}, [[[Move("look")], [Move("retry")]]]) == {None, "no-duplicate-effect"}


def test_a_safeguard_that_may_be_skipped_is_no_safeguard():
    turns = [[[Move("look", is_optional=True)]], [[Move("retry")]]]
    assert broken({"effect": "unknown"}, turns) == {None, "no-duplicate-effect"}
