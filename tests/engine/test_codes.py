"""The kernel's header is made from the codes that Python uses."""

import re

import pytest

from canfield.engine import codes
from tools.kernel_header import kernel_header


def test_the_header_gives_every_code_its_value_in_python():
    in_c = {name: int(value) for name, value in re.findall(r"(\w+) = (\d+)", kernel_header())}
    assert in_c == {name: value for name, value in vars(codes).items() if isinstance(value, int)}


def test_a_code_outside_the_groups_stops_the_build(tmp_path):
    stray = tmp_path / "codes.py"
    stray.write_text("PLAYERS = CASUAL, SKILLED = range(2)\nSTEADY = 2\n", encoding="utf-8")
    with pytest.raises(ValueError, match="line 2"):
        kernel_header(stray)
