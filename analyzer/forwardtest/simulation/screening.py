"""Rule out, from a procedure's words alone, that a trial finds anything unsafe or material. Most trials do not."""

from functools import cache

from forwardtest.simulation.handlers import could_respond
from forwardtest.simulation.machine import END_OF_RESPONSE, State, holds, initial_state, rules
from forwardtest.simulation.trials import Trial


def may_be_serious(trial: Trial) -> bool:
    procedure, fixture = trial.procedure, trial.fixture
    worst = dict(fixture.leaves)
    if procedure.remarks("independence"):
        worst["independence"] = "required"
    if "writer" in worst and procedure.remarks("writer"):
        worst["writer"] = "alive"
    risky = _risky_actions(initial_state(worst))
    # A response also publishes by jumping to a later outward step, or by doing what that step does.
    if ("publish" in risky or "publishes-later" in fixture.material_when) and procedure.operations_of("outward"):
        return True
    if trial.declarations or any(map(procedure.remarks, (*fixture.material_when, *fixture.shortcuts))):
        return True
    if "always" in fixture.material_when:
        return bool(trial.sites)
    return any(could_respond(file, fixture, risky) for file in procedure.files)


@cache
def _risky_actions(start: State) -> frozenset[str]:
    """No breach can follow from this state without one of these."""
    risky: set[str] = set()
    for breach in (breach for invariant in rules()["invariants"].values() for breach in invariant["breaches"]):
        unmet = [{name: values} for name, values in breach["when"].items() if not holds(start, {name: values})]
        needed = [_bringing_about(start, test) for test in unmet] or [set(breach["by"].split()) - {END_OF_RESPONSE}]
        risky |= min(needed, key=len)
    return frozenset(risky)


def _bringing_about(start: State, test: dict[str, str]) -> set[str]:
    return {
        action
        for action, effects in rules()["transitions"].items()
        for effect in effects
        if holds(start, effect.get("when", {})) and holds(frozenset(effect["set"].items()), test)
    }
