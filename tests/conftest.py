import os
import signal
import socket

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.support import Campaign

settings.register_profile(
    "quick",
    derandomize=True,
    phases=[Phase.explicit, Phase.generate],  # shrinking whole campaigns takes minutes
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile(
    "fuzz",
    settings.get_profile("quick"),
    derandomize=False,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 20_000)),
)
settings.load_profile("quick")
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("RPGTOOL_", "XDG_", "LC_")) or name in (
            "NO_COLOR",
            "FORCE_COLOR",
            "PYTHONUNBUFFERED",
        ):
            monkeypatch.delenv(name)
    for name in ("HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("RPGTOOL_DEBUG", "1")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _loopback_alone(monkeypatch):
    """Examples in the help and the manual are played, and `serve --lan` is among them."""
    create = socket.create_server

    def guarded(address, **options):
        assert address[0] == "127.0.0.1", "a test may listen on loopback alone"
        return create(address, **options)

    monkeypatch.setattr(socket, "create_server", guarded)


@pytest.fixture
def table(tmp_path):
    """A campaign with the sample characters."""
    return Campaign(tmp_path / "campaign")
