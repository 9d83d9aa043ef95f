"""The entry point. A scripted dice roll is answered before Typer, rich or YAML is imported."""

import gc
import sys

from rpgtool.cli.entry import run


def main() -> None:
    # One command makes little garbage, and looking for it during imports costs a tenth of the time.
    gc.set_threshold(200_000)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
