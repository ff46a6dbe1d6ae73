"""What can be checked of macOS without one: the profile's text, and the paths that go into it."""

import sys
import sysconfig
import tempfile

import pytest

from pytest_acadeval import evaluate
from pytest_acadeval.confinement import Policy, python_installation
from pytest_acadeval.confinement.seatbelt import profile

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX paths and links")


def test_a_deeper_folder_overrules_a_shallower_one_and_reading_wins_a_tie(tmp_path):
    runs, pack = tmp_path / "runs", tmp_path / "pack"
    policy = Policy(
        read=(runs / "own", pack, tmp_path), write=(runs / "a" / "b",), hidden=(runs, pack)
    )
    assert profile(policy).splitlines()[-6:] == [
        f'(allow file-read-data (subpath "{tmp_path}"))',
        f'(deny file-read-data file-write* (subpath "{runs}"))',
        f'(deny file-read-data file-write* (subpath "{pack}"))',
        f'(allow file-read-data (subpath "{pack}"))',
        f'(allow file-read-data (subpath "{runs}/own"))',
        f'(allow file-read-data file-write* (subpath "{runs}/a/b"))',
    ]


def test_a_folder_behind_a_link_is_named_by_its_real_path(tmp_path):
    (tmp_path / "var").symlink_to(tmp_path / "private" / "var")
    text = profile(Policy(hidden=(tmp_path / "var" / "pack",)))
    assert text.endswith(f'(subpath "{tmp_path}/private/var/pack"))')


def test_a_name_cannot_end_its_string(tmp_path):
    text = profile(Policy(read=(tmp_path / '論文 \\") (allow default',)))
    assert text.endswith(rf'(subpath "{tmp_path}/論文 \\\") (allow default"))')


@pytest.mark.parametrize("network", [False, True])
@pytest.mark.parametrize("subprocesses", [False, True])
def test_the_network_and_new_processes_are_refused_unless_granted(network, subprocesses):
    text = profile(Policy(network=network, subprocesses=subprocesses))
    assert text.startswith("(version 1)\n(allow default)\n(deny file-read-data file-write*)\n")
    assert ("(deny network* mach-lookup)" in text) != network
    assert ("(deny process-fork)" in text) != subprocesses
    assert all(line.count("(") == line.count(")") for line in text.splitlines())


def test_a_framework_python_can_read_its_library_and_its_real_program(tmp_path, monkeypatch):
    for name in ("Python", "Resources", "notes"):
        (tmp_path / name).touch()
    monkeypatch.setitem(sysconfig.get_config_vars(), "PYTHONFRAMEWORK", "Python")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    inside = [path.name for path in python_installation.__wrapped__() if path.parent == tmp_path]
    assert inside == ["Python", "Resources"]


def test_a_linked_temporary_folder_changes_no_digest(tmp_path, monkeypatch):
    scope = {"profile": "compact", "families": ["claims", "data"]}
    direct = evaluate("starter", **scope)
    (tmp_path / "private").mkdir()
    (tmp_path / "var").symlink_to(tmp_path / "private")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "var"))
    linked = evaluate("starter", out=tmp_path / "var" / "run", **scope)
    assert (linked.counts["error"], linked.digest) == (0, direct.digest)
