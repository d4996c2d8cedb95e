"""Canfield (Demon) solitaire. The names in `__all__` are the whole public API."""

# Nothing is loaded here, not even `typing`: until the command starts, Ctrl+C prints a traceback.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .api.public import *  # noqa: F403
    from .api.public import __all__ as __all__
else:

    def __getattr__(name: str) -> object:
        from .api import public

        globals().update({each: getattr(public, each) for each in [*public.__all__, "__all__"]})
        if name not in globals():
            raise AttributeError(f"module 'canfield' has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return __getattr__("__all__")
