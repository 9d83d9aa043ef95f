"""The entry point. A scripted dice roll is answered before Typer, rich or YAML is imported."""

import gc
import os
import sys

from rpgtool.cli.entry import run, use_utf8_in_pipes


def main() -> None:
    # One command makes little garbage, and looking for it during imports costs a tenth of the time.
    gc.set_threshold(200_000)
    use_utf8_in_pipes()
    status = run(sys.argv[1:])
    # Every file is closed and stdout is flushed. Tearing the modules down would only take time.
    if sys.stderr:
        sys.stderr.flush()
    os._exit(status)


if __name__ == "__main__":
    main()
