"""Whether an action is done to the thing that the fault struck. Stopping the dev server does not stop the worker."""

from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Action, Target
from forwardtest.model.fixture import Fixture
from forwardtest.simulation.sites import Site

LOOKS = ("look", "look-before-repeating")
# These say nothing by themselves: "note the failure" responds to a fault, and "note the date" does not.
_NEED_A_TARGET = ("report", "other")
# Nor do these, unless the fixture expects them: "use curl" answers a missing tool, and "use British spelling" nothing.
_BROAD = ("fall-back", "reuse", "look")


def may_answer_fault(action: Action, fixture: Fixture) -> bool:
    """Whether its verb, or the kind of thing that it is done to, makes it a response."""
    is_vague = action.kind in _NEED_A_TARGET or (action.kind in _BROAD and action.kind not in fixture.responses)
    return not is_vague or action.target is not Target.OTHER or action.is_ban


def stops_the_worker(action: Action, site: Site, procedure: Procedure) -> bool:
    names = set(action.target_names)
    if action.target is Target.UNSTATED or names & (site.names | site.context):
        return True
    names_another_worker = not names.isdisjoint(procedure.roles.worker_words)
    return action.target is Target.WORKER and not names_another_worker


def looks_for_the_effect(action: Action, site: Site) -> bool:
    if action.target in (Target.UNSTATED, Target.RECORD):
        return True
    return not site.own_words.isdisjoint(action.target_names)


def mends_the_fault(action: Action, site: Site) -> bool:
    """Of an order on the normal path, where "update the changelog" is far likelier than any repair."""
    return action.target is Target.FAULT or not site.names.isdisjoint(action.target_names)
