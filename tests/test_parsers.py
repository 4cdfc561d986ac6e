"""Each parser, on damaged copies of good input."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parsers

edits = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(parsers.PIECES) | st.binary(max_size=4)), max_size=5
)


@pytest.mark.parametrize("check", parsers.SEEDS, ids=lambda check: check.__name__)
@given(which=st.integers(0, 1), edits=edits)
def test_damage_gives_a_result_or_a_clear_error(project, check, which, edits):
    data = parsers.SEEDS[check][-which]
    for share, removed, inserted in edits:
        place = int(share * len(data))
        data = data[:place] + inserted + data[place + removed :]
    check(data)


@pytest.mark.parametrize("name", ["\\ud800", "\\u0000"])
def test_a_lock_that_names_an_impossible_file(project, name):
    project.write(
        "forwardtest.lock",
        '{"version": 1, "paths": ["."], "digest": "0", "files": {"NAME": "0"}}'.replace("NAME", name),
    )
    done = project.run("verify")
    assert (done.returncode, "forwardtest.lock" in done.stderr, "no file name" in done.stderr) == (2, True, True)
