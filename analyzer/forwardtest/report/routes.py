"""The way that a run takes after a response, from where it goes on to an exit."""

from collections.abc import Iterator
from itertools import islice

from forwardtest.graph.building import flow_of
from forwardtest.graph.flow import Node
from forwardtest.graph.procedure import Procedure
from forwardtest.simulation.episodes import Episode
from forwardtest.simulation.responses import Branch
from forwardtest.simulation.walks import jump_landings

ENDED = ("stopped", "failed")


def jump_landing(procedure: Procedure, episode: Episode, branch: Branch) -> Node | None:
    """Where the response itself sends the run, if it jumps."""
    landings = jump_landings(procedure, episode.site, (taken for taken in branch.moves if not taken.node))
    return next((node for node in landings if node in branch.walked[:1]), next(iter(landings), None))


def route_after(procedure: Procedure, episode: Episode, branch: Branch) -> Iterator[Node]:
    """The simulator's walk, and then the ordinary way to an exit. It is empty if the response ends the run."""
    flow = flow_of(procedure)
    yield from branch.walked
    if branch.broken or branch.status in ENDED:
        return
    if branch.walked:
        yield from islice(flow.route_from(branch.walked[-1]), 1, None)
    elif start := jump_landing(procedure, episode, branch) or flow.node_at(episode.site.first.passage):
        yield from flow.route_from(start)
