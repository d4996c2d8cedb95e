import re

from canfield.app.page import router
from tools.node import WEB
from tools.protocol import TYPESCRIPT


def test_the_page_has_a_type_for_each_handler_and_sends_each():
    typed = re.findall(r'\| \{ type: "(\w+)"', TYPESCRIPT.read_text(encoding="utf-8"))
    assert sorted(typed) == sorted(router.HANDLERS)
    sources = "".join(
        path.read_text(encoding="utf-8") for path in set(WEB.glob("src/**/*.ts")) - {TYPESCRIPT}
    )
    sent = set(re.findall(r'"(\w+)"', " ".join(re.findall(r"type: [^,}]*", sources))))
    assert set(typed) - sent == set()
