"""Runs each command that it is sent in a fork of itself, which has loaded the package already."""

import os
import pickle
import sys
from tempfile import TemporaryFile

from canfield.api.wasm import kernel
from canfield.cli import commands  # noqa: F401
from canfield.cli.main import main
from canfield.text.catalogue import english
from canfield.text.message import message

if __name__ == "__main__":
    kernel()
    english(message("hint-won"))
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb") as replies:  # noqa: PTH123
        while requests.peek():
            sys.argv[1:], given, folder = pickle.load(requests)
            with TemporaryFile() as source, TemporaryFile() as out, TemporaryFile() as errors:
                source.write(given)
                source.seek(0)
                if not (child := os.fork()):
                    os.chdir(folder)
                    for number, stream in enumerate((source, out, errors)):
                        os.dup2(stream.fileno(), number)
                    sys.exit(main())
                status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
                out.seek(0), errors.seek(0)
                pickle.dump((status, out.read().decode(), errors.read().decode()), replies)
                replies.flush()
