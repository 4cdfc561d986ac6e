"""The steps in a document."""

import pytest


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("## Step 1: Plan\n\n1. Think.\n2. Write.\n\n## Step 2: Act\n", [1, 6]),
        ("Phase A\n-------\n\nPhase B\n-------\n", [1, 4]),
        ("## Tips\n\n1. Short names\n2. Small files\n\n## Workflow\n\n1) Read it.\n1) Fix it.\n", [8, 9]),
        ("**Step 1: Plan**\n\nThink.\n\n**Step 2: Act**\n", [1, 5]),
        ('<step name="plan">\nThink.\n</step>\n<step name="act">\nDo it.\n</step>\n', [1, 4]),
        ("# Style\n\nBe brief.\n", []),
    ],
)
def test_steps(project, text, lines):
    assert [step.line for step in project.procedure(text).steps] == lines


def test_sub_steps_nest_in_their_step(project):
    first, _ = project.procedure("## Step 1: Plan\n\n1. Think.\n2. Write.\n\n## Step 2: Act\n").steps
    assert [step.title for step in first.steps] == ["Think.", "Write."]
