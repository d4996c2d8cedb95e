"""Builds what the package ships beside its Python: `python -m tools.build`."""

import json
import shutil
import tempfile
from pathlib import Path

from .node import install_packages, node
from .portable import PACKAGE, portable_sources

BUILT = PACKAGE / "_built"


def build_site(site: Path, sources: dict[str, str]) -> None:
    install_packages()
    with tempfile.TemporaryDirectory() as scratch:
        made = Path(scratch)
        (made / "python.json").write_text(json.dumps(sources), encoding="utf-8")
        node("build/site.mjs", made, site)


def main() -> None:
    shutil.rmtree(BUILT, ignore_errors=True)
    BUILT.mkdir()
    build_site(BUILT / "site", portable_sources())


if __name__ == "__main__":
    main()
