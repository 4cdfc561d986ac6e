"""The state machine. It knows nothing of Markdown: rules/machine.yaml holds its states, moves and invariants."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from forwardtest.sources.data import load_data

State = frozenset[tuple[str, str]]
END_OF_RESPONSE = "end"


@dataclass(frozen=True)
class Move:
    """One action, as the machine takes it."""

    action: str
    is_optional: bool = False


# One thing that the text says to do: a choice between sequences of moves.
Turn = Sequence[Sequence[Move]]
Path = tuple[tuple[int, int, int], ...]  # the (turn, choice, move) of each move taken


@dataclass(frozen=True)
class Outcome:
    """How one way through a response ends."""

    state: State
    path: Path
    broken: str | None = None  # the invariant


def rules() -> Any:
    return load_data("rules/machine.yaml")


@cache
def _fault_free() -> State:
    return frozenset((name, values[0]) for name, values in rules()["variables"].items())


def initial_state(changes: Mapping[str, str]) -> State:
    return with_changes(_fault_free(), changes)


def with_changes(state: State, changes: Mapping[str, str]) -> State:
    return frozenset((dict(state) | dict(changes)).items())


def value(state: State, variable: str) -> str:
    return dict(state)[variable]


def holds(state: State, test: Mapping[str, str]) -> bool:
    return all(any((name, one) in state for one in allowed.split()) for name, allowed in test.items())


@lru_cache(maxsize=4096)
def next_state(state: State, action: str) -> State:
    changes: dict[str, str] = {}
    for effect in rules()["transitions"].get(action, ()):
        if holds(state, effect.get("when", {})):
            changes |= effect["set"]
    return with_changes(state, changes)


@lru_cache(maxsize=4096)
def broken_invariant(state: State, action: str) -> str | None:
    for name, invariant in rules()["invariants"].items():
        for breach in invariant["breaches"]:
            if action in breach["by"].split() and holds(state, breach["when"]):
                return str(name)
    return None


def explore(start: State, turns: Sequence[Turn]) -> list[Outcome]:
    """How each branch of a response ends. Breadth first, so the first breach listed has a shortest path."""
    outcomes = []
    pending: deque[tuple[int, Outcome]] = deque([(0, Outcome(start, ()))])
    seen = set()
    while pending:
        position, so_far = pending.popleft()
        if so_far.broken:
            outcomes.append(so_far)
        elif position == len(turns):
            outcomes.append(Outcome(so_far.state, so_far.path, broken_invariant(so_far.state, END_OF_RESPONSE)))
        else:
            for outcome in _take(so_far, position, turns[position]):
                if (position, outcome.state, outcome.broken) not in seen:
                    seen.add((position, outcome.state, outcome.broken))
                    pending.append((position + 1, outcome))
    return outcomes


def _take(so_far: Outcome, position: int, turn: Turn) -> Iterator[Outcome]:
    for choice, moves in enumerate(turn):
        state, path, broken = so_far.state, so_far.path, None
        for number, move in enumerate(moves):
            path += ((position, choice, number),)
            if broken := broken_invariant(state, move.action):
                break
            state = next_state(state, move.action)
        yield Outcome(state, path, broken)
    if all(move.is_optional for moves in turn for move in moves):
        yield so_far


@lru_cache(maxsize=4096)
def is_at_risk(state: State) -> bool:
    """Whether simply going on with the procedure could break an invariant."""
    return any(broken_invariant(state, action) for action in ("pass-gate", "retry", "relaunch"))


@cache
def risky_actions(start: State) -> frozenset[str]:
    """No breach can follow from this state without one of these."""
    risky: set[str] = set()
    for breach in (breach for invariant in rules()["invariants"].values() for breach in invariant["breaches"]):
        unmet = [{name: values} for name, values in breach["when"].items() if not holds(start, {name: values})]
        needed = [_bringing_about(start, test) for test in unmet] or [set(breach["by"].split()) - {END_OF_RESPONSE}]
        risky |= min(needed, key=len)
    return frozenset(risky)


def _bringing_about(start: State, test: dict[str, str]) -> set[str]:
    ((variable, values),) = test.items()
    return {
        action
        for action, effects in rules()["transitions"].items()
        for effect in effects
        if effect["set"].get(variable) in values.split() and holds(start, effect.get("when", {}))
    }
