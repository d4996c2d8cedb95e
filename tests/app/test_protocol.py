import inspect
from typing import get_args, get_type_hints

from canfield.app.protocol import Intent
from canfield.app.router import ROUTES


def test_each_intent_is_routed_to_a_handler_that_takes_its_type():
    declared = {
        kind: intent
        for intent in get_args(Intent)
        for kind in get_args(get_type_hints(intent)["type"])
    }
    taken = {
        kind: inspect.signature(handler).parameters["intent"].annotation
        for kind, (_, handler) in ROUTES.items()
    }
    assert taken == declared
