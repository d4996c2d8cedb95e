// MicroPython's loader, as a script of its own that the page and the workers share.
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

Object.assign(globalThis, { loadMicroPython });
