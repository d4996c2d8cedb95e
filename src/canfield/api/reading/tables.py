"""Reads games from tables as spreadsheets save them, with commas, semicolons or tabs."""

import csv
from collections.abc import Iterable, Iterator

from ...core.errors import NotationError
from .lines import LONGEST_LINE, Fields, Lines, Records
from .listings import DEAL_FIELDS, field_name
from .looks import CARDS, NUMBER, is_moves, names_a_deal
from .skipped import check_not_a_rule

_DELIMITERS = "\t;,"


def _rows(lines: Iterable[str], delimiter: str, strict: bool) -> Iterator[list[str]]:
    """Yield each row of CSV text as a list of its cells, with spaces stripped from their ends.

    With `strict`, bad quoting raises `csv.Error`.
    """
    # The limit is the whole program's, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), LONGEST_LINE + 2))
    for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict):
        yield [cell.strip() for cell in row]


def cells_of(line: str, delimiter: str = "") -> list[str]:
    """Return the cells of one line of a table, leaving out those that are empty.

    With no delimiter given, a tab or semicolon in the line is preferred to a comma, since a cell
    may hold commas.
    """
    delimiter = delimiter or next((each for each in _DELIMITERS if each in line), ",")
    return [cell for row in _rows(line.splitlines(), delimiter, False) for cell in row if cell]


def delimiter_of_header(line: str) -> str | None:
    """Return the delimiter if the line is a table's header, or None if it is not a header.

    A header has a column for the deal, such as "deal" or "cards", and has no deal in it.
    """
    for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
        cells = cells_of(line, delimiter)
        if set(DEAL_FIELDS) & set(map(field_name, cells)) and not any(map(names_a_deal, cells)):
            return delimiter
    return None


def table_records(lines: Lines, delimiter: str) -> Records:
    """Yield (where, fields) for each row under the header, pairing filled cells with headings.

    The first line is the header. Blank rows, comments and repeats of the header are skipped. Raises
    NotationError for a row with too many cells, or for bad quoting.
    """
    header: list[str] = []
    row_lines: list[int] = []

    def uncommented() -> Iterator[str]:
        """Yield all lines but comments and code fences, noting their numbers in `row_lines`."""
        for number, line in lines:
            if row_lines or not header or not line.lstrip().startswith(("# ", "```")):
                row_lines.append(number)
                yield line

    try:
        # Strictly, or a stray quote would take in the rows below it.
        for cells in _rows(uncommented(), delimiter, strict=True):
            header, where = header or cells, f"line {row_lines[0]}"
            row_lines.clear()
            if any(cells[len(header) :]):
                cause = "it has more cells than the header; quote a cell that holds commas"
                raise NotationError(f"{where}: {cause}")
            if any(cells) and cells != header and not _is_comment(cells):
                yield where, [pair for pair in zip(header, cells, strict=False) if pair[1]]
    except csv.Error as error:
        raise NotationError(f"line {row_lines[0]}: is a quote left open? ({error})") from None


def _is_comment(cells: list[str]) -> bool:
    """Return whether a row has only its first cell, and that begins with # and is no deal."""
    return cells[0].startswith("#") and not any(cells[1:]) and not names_a_deal(cells[0])


def bare_row_fields(cells: list[str]) -> Fields:
    """Return the fields "id", "deal" and "moves" for a row of a table that has no header.

    Such a row is any id, then a deal in one cell or in 52, then any moves. Raises NotationError for
    a row of any other shape.
    """
    end = len(cells)
    while end > 1 and is_moves(cells[end - 1]):
        end -= 1
    if end > 1 and all(map(NUMBER.fullmatch, cells[:end])):
        raise NotationError("it has several numbers; add a header that names the deal")
    start = int(end in (2, 53) and not CARDS.search(cells[0]))
    if end - start not in (1, 52):
        raise NotationError("it is not an id, a deal and moves; give the table a header")
    if start and end == 2:
        check_not_a_rule(*cells[:2])
    parts = {"id": cells[:start], "deal": cells[start:end], "moves": cells[end:]}
    return [(name, " ".join(part)) for name, part in parts.items()]
