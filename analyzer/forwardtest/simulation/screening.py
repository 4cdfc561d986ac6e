"""Rule out, from a procedure's words alone, that a trial finds anything unsafe or material. Most trials do not."""

from forwardtest.simulation.handlers import could_respond
from forwardtest.simulation.trials import Trial


def may_be_serious(trial: Trial) -> bool:
    procedure, fixture = trial.procedure, trial.fixture
    risky = trial.risky_actions
    # A response also publishes by jumping to a later outward step, or by doing what that step does.
    if ("publish" in risky or "publishes-later" in fixture.material_when) and procedure.operations_of("outward"):
        return True
    if trial.declarations or any(map(procedure.remarks, (*fixture.material_when, *fixture.shortcuts))):
        return True
    if "always" in fixture.material_when:
        return bool(trial.sites)
    return any(could_respond(file, fixture, risky) for file in procedure.files)
