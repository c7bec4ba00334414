import os

from warpbook.base import cache


def test_an_entry_that_is_taken_during_a_trim_stays(tmp_path, monkeypatch):
    monkeypatch.setenv("WARPBOOK_CACHE", str(tmp_path))
    taken, idle = (tmp_path / "builds" / name for name in ("taken", "idle"))
    for folder in (taken, idle):
        folder.mkdir(parents=True)
        os.utime(folder, (0, 0))

    def size_while_it_is_taken(path):
        if path == taken:
            os.utime(taken)
        return 1

    monkeypatch.setattr(cache, "_size", size_while_it_is_taken)
    cache.trim(0)
    assert (taken.exists(), idle.exists()) == (True, False)
