"""What the browser's worker imports. Only there does the module `wasm_kernel` exist."""

from binascii import hexlify, unhexlify

import wasm_kernel

from ..engine.kernel import Kernel
from .adviser import Adviser


def _exchange(request: bytes) -> bytes:
    # Text crosses to JavaScript ten times faster than bytes do.
    return unhexlify(wasm_kernel.exchange(hexlify(request).decode()))


send = Adviser(Kernel(_exchange)).send
