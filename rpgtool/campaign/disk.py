"""Reading files as bytes, and bytes as text in whatever way an editor saved them."""

import codecs
import os
import stat
from pathlib import Path
from typing import NamedTuple

from rpgtool.errors import Refusal
from rpgtool.locales import _

MAX_BYTES = 1024 * 1024
SUFFIXES = (".yaml", ".yml")
HISTORY = ".rpgtool"

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class Encoding(NamedTuple):
    codec: str = "utf-8"
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec)


def decode(raw: bytes) -> tuple[str, Encoding]:
    marked = [Encoding(codec, mark) for mark, codec in _MARKS if raw.startswith(mark)]
    if not marked and 0 in raw[:2]:
        marked = [Encoding("utf-16-be" if raw[0] == 0 else "utf-16-le")]
    for encoding in marked[:1] or (Encoding(), Encoding("cp1252"), Encoding("latin-1")):
        try:
            return raw[len(encoding.mark) :].decode(encoding.codec), encoding
        except UnicodeDecodeError:
            continue
    raise Refusal("bad-file", _("This isn't text that can be read."), _("Save it again as UTF-8."))


def read(path: Path | str, shown: str) -> bytes | None:
    """A file's bytes, or None if there is no such file."""
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):  # reading a pipe or a device might never end
            raise Refusal("bad-file", _("{file} isn't a file.", file=shown), _("Move it away."))
        check_size(status.st_size, shown)
        with open(path, "rb") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Refusal(
            "bad-file",
            _("Can't read {file}: {why}.", file=shown, why=error.strerror),
            _("Check its permissions."),
        ) from None


def check_size(size: int, shown: str) -> None:
    if size > MAX_BYTES:
        raise Refusal(
            "limit",
            _("{file} is over the limit of 1 MB.", file=shown),
            _("Move long notes to another file."),
        )


def yaml_files(folder: Path) -> list[str]:
    """The YAML files under a folder, relative to it. Hidden ones are editors' leftovers."""
    found, visited = [], set()
    for directory, folders, files in os.walk(folder, followlinks=True):
        real = os.path.realpath(directory)
        folders[:] = [] if real in visited else [f for f in folders if not f.startswith(".")]
        if real not in visited:
            visited.add(real)
            below = Path(directory).relative_to(folder).parts
            visible = (name for name in files if not name.startswith((".", "~$")))
            found += ["/".join((*below, n)) for n in visible if n.lower().endswith(SUFFIXES)]
    return sorted(found)


def stem(key: str) -> str:
    return key.rpartition("/")[2].rpartition(".")[0]


def is_inside(root: Path, path: Path) -> bool:
    """Whether writing to a path, through any links, stays in a folder."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))
