import pytest

pytest.register_assert_rewrite(
    "tests.support", "tests.claims", "tests.app.page", "tests.browser.player"
)
