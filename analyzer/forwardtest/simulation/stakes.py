"""Whether a gap at a site is material: one that a maintainer would mend before a release."""

from forwardtest.graph.building import flow_of
from forwardtest.graph.procedure import Procedure
from forwardtest.model.annotations import REVIEW
from forwardtest.model.fixture import Fixture
from forwardtest.simulation.sites import Site, has_fact


def is_material(procedure: Procedure, fixture: Fixture, site: Site) -> bool:
    judged = [mark.is_material for mark in site.marks]
    stakes = fixture.material_when
    if judged and None not in judged:
        # Only the graph can see what a later file publishes. A review has read them all.
        stakes = tuple(one for one in stakes if one == "publishes-later" and site.marks[0].reader != REVIEW)
    return any(judged) or any(_is_at_stake(procedure, site, stake) for stake in stakes)


def _is_at_stake(procedure: Procedure, site: Site, stake: str) -> bool:
    if stake == "publishes-later":
        return publishes_later(procedure, site)
    return stake == "always" or has_fact(procedure, site, stake)


def publishes_later(procedure: Procedure, site: Site) -> bool:
    if not site.step or not procedure.operations_of("outward"):
        return False
    flow = flow_of(procedure)
    node = flow.node_at(site.first.passage)
    return node is not None and flow.leads_to(node, "outward")
