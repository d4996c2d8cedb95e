"""A build of the kernel that plays the easier game from its first node on.

The released one plays it only in a long search, which would leave most deals untested.
"""

import re
import shutil

from canfield.api.wasm import Instance
from canfield.engine.kernel import Kernel
from tools.build import KERNEL_SOURCES, build_kernel


def eager_kernel(folder):
    """Build such a kernel in this empty folder, and return it."""
    sources = shutil.copytree(KERNEL_SOURCES[0].parent, folder / "kernel")
    search = sources / "search.c"
    gaps = r"\b(FIRST_PROBE|PROBE_GAP) = \d+"
    text, changes = re.subn(gaps, r"\1 = 1", search.read_text(encoding="utf-8"))
    assert changes == 2
    search.write_text(text, encoding="utf-8")
    build_kernel(folder / "eager.wasm", sources=sorted(sources.glob("*.c")))
    return Kernel(Instance(folder / "eager.wasm").exchange)
