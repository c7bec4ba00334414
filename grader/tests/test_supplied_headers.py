"""Each folder has its own copy of a supplied header, so that a file builds where it stands."""

from collections import defaultdict

from warpbook.base import places


def test_the_copies_of_a_supplied_header_are_equal():
    copies = defaultdict(list)
    for tree in ("exercises", "solutions"):
        for path in (places.HOME / tree).glob("*/warpbook_*.cuh"):
            copies[path.name].append(path.read_bytes())
    assert len(copies["warpbook_mma.cuh"]) > 1
    assert [name for name, texts in copies.items() if len(set(texts)) > 1] == []
