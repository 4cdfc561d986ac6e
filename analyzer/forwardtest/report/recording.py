"""Evidence of a probe, written as it runs, so that a killed run leaves what it had found."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from forwardtest.model.verdicts import GAP, HANDLED, NOT_APPLICABLE, UNSAFE
from forwardtest.report.quoting import place_of
from forwardtest.report.recovery import describe_branch
from forwardtest.report.results import ProcedureReport
from forwardtest.report.second_faults import Injection
from forwardtest.simulation.episodes import state_after_fault
from forwardtest.simulation.machine import State, initial_state
from forwardtest.simulation.trials import Trial
from forwardtest.sources.errors import ForwardtestError, OutputError
from forwardtest.sources.writing import write_atomically

RECORD_VERSION = 1
_NEVER_ASSESSED = ["how a host or a model behaves", "times, tokens and costs", "faults that no scenario describes"]


class Recording:
    """The folder that `probe --record` writes."""

    def __init__(self, folder: Path, plan: dict[str, Any]) -> None:
        self._folder, self._procedures = folder, 0
        self._verdicts: Counter[str] = Counter()
        self._not_assessed: dict[str, Any] = {
            "procedures_not_reached": len(plan["procedures"]),
            "not_in_english": [],
            "not_applicable": 0,
            "links_not_read": 0,
            "cut_short": [],
        }
        try:
            folder.mkdir(parents=True)
        except FileExistsError:
            raise ForwardtestError(f"{folder}: already exists, and a record is never written over") from None
        except OSError as error:
            raise ForwardtestError(f"{folder}: cannot be made: {error.strerror}") from None
        self._write("plan.json", plan)
        write_atomically(folder / "episodes.jsonl", b"")
        self.summarize(errors=[], is_complete=False)

    def add_trial(self, trial: Trial) -> None:
        self._append(trial, _first_faults(trial))

    def add_injections(self, trial: Trial, injections: list[Injection]) -> None:
        records = (
            {"depth": 2, **asdict(one.second), "state_before": _shown(one.before), "state_after": _shown(one.after)}
            | {"scenario": trial.fixture.id, "second_scenario": one.second.scenario}
            for one in injections
        )
        self._append(trial, records)

    def add_report(self, report: ProcedureReport, errors: list[str]) -> None:
        left = self._not_assessed
        self._procedures += report.analysed
        left["procedures_not_reached"] -= 1
        left["not_in_english"] += [] if report.analysed else [report.path]
        left["links_not_read"] += len(report.unread)
        for result in report.results:
            left["not_applicable"] += result.verdict == NOT_APPLICABLE
            if result.second_faults and not result.second_faults.exhaustive:
                left["cut_short"].append({"procedure": report.path, "scenario": result.scenario})
        self.summarize(errors, is_complete=False)

    def summarize(self, errors: list[str], is_complete: bool) -> None:
        verdicts = {verdict: self._verdicts[verdict] for verdict in (HANDLED, GAP, UNSAFE)}
        simulated = {"procedures": self._procedures, "episodes": self._verdicts.total(), "verdicts": verdicts}
        not_assessed = {**self._not_assessed, "errors": errors, "always": _NEVER_ASSESSED}
        self._write("summary.json", {"complete": is_complete, "simulated": simulated, "not_assessed": not_assessed})

    def _write(self, name: str, content: dict[str, Any]) -> None:
        text = json.dumps({"version": RECORD_VERSION, "simulation": True, **content}, indent=1)
        write_atomically(self._folder / name, f"{text}\n".encode())

    def _append(self, trial: Trial, records: Iterable[dict[str, Any]]) -> None:
        file = self._folder / "episodes.jsonl"
        try:
            # Unbuffered, so that each line reaches the file whole, in one write.
            with file.open("ab", buffering=0) as episodes:
                for record in records:
                    self._verdicts[record["verdict"]] += 1
                    head = {"episode": self._verdicts.total(), "procedure": trial.procedure.entry.path}
                    episodes.write(f"{json.dumps(head | record)}\n".encode())
        except OSError as error:
            raise OutputError(f"{file}: cannot be written: {error.strerror}") from None


def _shown(state: State) -> dict[str, str]:
    return dict(sorted(state))


def _first_faults(trial: Trial) -> Iterator[dict[str, Any]]:
    for site, episodes in trial.played.items():
        faulted = _shown(state_after_fault(trial.procedure, trial.fixture, site))
        head = {"depth": 1, "scenario": trial.fixture.id, "site": place_of(site.first.passage)}
        states = {"state_before": _shown(initial_state({})), "state_at_fault": faulted}
        if not episodes:
            yield {**head, "verdict": GAP, "response": None, **states, "state_after": faulted}
        for episode in episodes:
            for branch in episode.branches:
                yield {
                    **head,
                    "verdict": UNSAFE if branch.broken else HANDLED,
                    "breaks": branch.broken,
                    "moves": branch.actions,
                    **asdict(describe_branch(trial, episode, branch)),
                    **states,
                    "state_after": _shown(branch.state),
                }
