from contextlib import closing

from gamenight.store.database import Store
from gamenight.store.values import Values


def test_values_are_kept_by_kind_until_their_time_is_up(database):
    now = [100.0]
    with closing(Store(database)) as store:
        values = Values(store, lambda: now[0])
        assert values.add("code", "A", b"one", seconds=10)
        assert not values.add("code", "A", b"two", seconds=10)
        values.put("device", "A", b"old")
        values.put("device", "A", b"newer")
        assert (values.get("code", "A"), values.size("device")) == (b"one", 5)
        now[0] = 110
        assert (values.get("code", "A"), values.get("device", "A")) == (None, b"newer")
        assert values.add("code", "A", b"two")
        values.delete("device")
        assert (values.get("code", "A"), values.size("device")) == (b"two", 0)
