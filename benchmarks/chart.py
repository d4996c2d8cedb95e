"""Draws docs/odds.svg from the table in docs/odds.md."""

import re
from pathlib import Path

PAGE = Path(__file__).resolve().parent.parent / "docs" / "odds.md"
ROW = re.compile(r"^\| ([^|]+) \|.* \| ([\d.]+)% \| ([\d.]+) to ([\d.]+) \|", re.M)
LEFT, PER_POINT, PITCH = 290, 3.8, 30


def bar(index: int, name: str, rate: str, low: str, high: str) -> str:
    y, (start, end) = 24 + index * PITCH, (LEFT + float(each) * PER_POINT for each in (low, high))
    return (
        f'<text x="{LEFT - 10}" y="{y + 5}" text-anchor="end">{name}</text>'
        f'<path d="M{LEFT} {y}h{float(rate) * PER_POINT:.1f}" stroke="#5fae85" stroke-width="20"/>'
        f'<path d="M{start:.1f} {y - 5}v10m0-5H{end:.1f}m0-5v10" stroke="#1d241f" fill="none"/>'
        f'<text x="{end + 8:.1f}" y="{y + 5}">{rate}%</text>\n'
    )


def main() -> None:
    rows = ROW.findall(PAGE.read_text(encoding="utf-8"))
    PAGE.with_suffix(".svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 730 {18 + len(rows) * PITCH}" '
        'font-family="sans-serif" font-size="13" fill="#1d241f">\n'
        '<rect width="100%" height="100%" rx="10" fill="#fbf8f0"/>\n'
        + "".join(bar(index, *row) for index, row in enumerate(rows))
        + "</svg>\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
