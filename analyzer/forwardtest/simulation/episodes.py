"""Play one handler at one site: turn its actions into moves, and follow the run to its end."""

from dataclasses import dataclass, replace
from itertools import groupby

from forwardtest.documents.model import Kind, Passage
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import Action, Force, Step
from forwardtest.model.fixture import Fixture
from forwardtest.simulation.handlers import Rule
from forwardtest.simulation.machine import Move, Outcome, State, explore, initial_state, rules, value, with_changes
from forwardtest.simulation.sites import Site, has_fact
from forwardtest.simulation.subjects import Subjects

_BRIEF, _CLOSE = 35, 3  # words; passages
_MOST_LATER = 50  # outward effects
_Taken = tuple[Move, Action, Passage]


@dataclass
class Branch:
    """One way through a response."""

    moves: list[_Taken]
    outcome: Outcome

    @property
    def actions(self) -> list[str]:
        return [move.action for move, _, _ in self.moves]

    @property
    def status(self) -> str:
        return value(self.outcome.state, "status")


@dataclass
class Episode:
    site: Site
    handler: Rule
    start: State
    branches: list[Branch]

    @property
    def breach(self) -> Branch | None:
        broken = [branch for branch in self.branches if branch.outcome.broken]
        return min(broken, key=lambda branch: len(branch.moves), default=None)


def state_after_fault(procedure: Procedure, fixture: Fixture, site: Site, before: State | None = None) -> State:
    """The fixture's state, sharpened by what this procedure says about the site."""
    state = dict(fixture.leaves)
    if state.get("writer") == "possible" and procedure.written_by(procedure.roles.launched_by(site.first)):
        state["writer"] = "alive"
    if site.first.kind == "launch" and has_fact(procedure, site, "independence"):
        state["independence"] = "required"
    if state.get("effect") == "unknown" and procedure.facts("idempotent"):
        state["effect"] = "known"
    if before and value(before, "writer") == "alive":
        state.pop("writer", None)  # a second fault does not make the first worker any less alive
    return with_changes(before, state) if before else initial_state(state)


def play(procedure: Procedure, site: Site, handler: Rule, after_fault: State) -> Episode:
    turns = _turns(procedure, site, handler)
    # A safeguard acts before the fault, so its sentence meets a run in which nothing is wrong yet.
    start = initial_state({}) if handler.is_safeguard else after_fault
    outcomes = explore(start, [[[move for move, _, _ in choice] for choice in turn] for turn in turns])
    branches = [Branch([turns[turn][choice][n] for turn, choice, n in outcome.path], outcome) for outcome in outcomes]
    for branch in branches:
        if branch.outcome.broken and not _is_credible(procedure, site, handler, branch):
            branch.outcome = replace(branch.outcome, broken=None)
    return Episode(site, handler, start, branches)


def _is_credible(procedure: Procedure, site: Site, handler: Rule, breach: Branch) -> bool:
    """To call a response unsafe is a strong claim, and long files are full of words that only sound like one."""
    file = procedure.file_of(handler.passage)
    if handler.is_declared or (file.is_short and file not in procedure.followed):
        return True
    # A breach found at the end of the response is owed to whatever coloured it.
    colouring = [action for _, action, _ in breach.moves if action.kind in (*rules()["modifiers"], "conceal")]
    culprit = colouring[0] if colouring else breach.moves[-1][1]
    passages = (handler.passage, culprit.passage)
    is_brief = all(len(passage.text.split()) <= _BRIEF for passage in passages)
    is_close = culprit.passage.index - handler.passage.index <= _CLOSE and culprit.passage.kind is not Kind.CODE
    is_ordered = culprit.is_order and (culprit.is_main or bool(colouring)) and not file.says(handler.passage, "even-if")
    subjects = Subjects(procedure, [site])
    is_about_site = file in procedure.inherited or bool(subjects.near(handler.passage, subjects.everywhere))
    # A long file that is merely referred to is mostly about other things.
    is_about_site &= file not in procedure.followed or file.is_short or subjects.is_in_recovery_rules(handler.passage)
    return handler.is_firm and is_brief and is_close and is_ordered and is_about_site


def _turns(procedure: Procedure, site: Site, handler: Rule) -> list[list[list[_Taken]]]:
    """One turn for each clause; clauses joined by "or" are choices within one turn."""
    turns: list[list[list[_Taken]]] = []
    allowed = [action for action in handler.actions if action.force is not Force.MUST_NOT]
    for passage, in_passage in groupby(allowed, key=lambda action: action.passage):
        actions = list(in_passage)
        modifiers = [action for action in actions if action.kind in rules()["modifiers"]]
        if modifiers:
            turns.append([[(Move(action.kind), action, passage) for action in modifiers]])
        for _, in_clause in groupby((a for a in actions if a not in modifiers), key=lambda action: action.span):
            clause = sorted(in_clause, key=lambda action: action.kind not in rules()["foremost"])
            moves = [taken for action in clause for taken in _moves(procedure, site, action)]
            if turns and any(action.is_alternative for action in clause):
                turns[-1].append(moves)
            else:
                turns.append([moves])
    return turns


def _moves(procedure: Procedure, site: Site, action: Action) -> list[_Taken]:
    if action.is_guarded and action.kind not in rules()["unconditional"]:
        # Its own condition narrows it to a case that this fault does not establish.
        return [(Move("consider"), action, action.passage)]
    move = Move(action.kind, action.force is Force.MAY)
    if action.kind == "other" and _repeats_later_effect(procedure, site, action):
        move = Move("publish", move.is_optional)
    target = jump_target(procedure, action)
    if not target or not site.step:
        return [(move, action, action.passage)]
    if target.position <= site.step.position:
        return [(Move("retry"), action, action.passage)]
    effects = procedure.operations_from(target, "outward")
    return [(move, action, action.passage), *((Move("pass-gate"), action, effect.passage) for effect in effects[:1])]


def _repeats_later_effect(procedure: Procedure, site: Site, action: Action) -> bool:
    """Whether the response does, as it stands, what the procedure would publish after the faulted step."""
    later = procedure.operations_from(site.step, "outward")
    words = action.text.lower()
    return "draft" not in words and any(op.text.lower() in words for op in later[:_MOST_LATER])


def jump_target(procedure: Procedure, action: Action) -> Step | None:
    return procedure.numbered.get(action.jump or "")
