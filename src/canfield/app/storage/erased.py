"""The results that a reset erased, so that a tab which has not heard of it brings none back."""

from .records import VERSION, Record, checksum

# A tab can be holding only the latest.
_KEPT = 100


def trace_of(key: str, ended: object) -> int:
    """With its time, so that the same deal can be played and counted again."""
    return checksum(f"{key} {ended}")


def read_erased(saved: object) -> list[int]:
    """It holds no play, so a damaged record is as good as none."""
    traces = saved.get("results") if isinstance(saved, dict) else None
    return traces if isinstance(traces, list) else []


def write_erased(earlier: list[int], results: list[tuple[int, str]]) -> Record:
    """Each result is its time and its key."""
    traces = [trace_of(key, ended) for ended, key in sorted(results)[-_KEPT:]]
    return {"version": VERSION, "results": (earlier + traces)[-_KEPT:]}
