"""Fixtures for every test: the command line, games written inline, the shared material, and a browser."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from rulebinder.cli.app import main
from support import CONTENT, Run, write_files

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SHARED_VARIABLE = "RULEBINDER_SHARED"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests never read or fill the cache of the person who runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEBINDER_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def cli(capsys):
    """Runs `rulebinder` with the given arguments, in this process."""

    def run(*arguments):
        capsys.readouterr()
        status = 0
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def make_game(tmp_path):
    """Writes {path: text} as a game folder."""
    return lambda files, name="game": write_files(tmp_path / name, files)


@pytest.fixture
def copy_game(tmp_path):
    """Copies a bundled game to where a test may change it."""
    return lambda game, name=None: Path(shutil.copytree(CONTENT / game, tmp_path / (name or game)))


@pytest.fixture(scope="session")
def shared():
    folder = os.environ.get(SHARED_VARIABLE)
    if not folder or not Path(folder).is_dir():
        pytest.skip(f"set {SHARED_VARIABLE} to the folder that holds the source documents")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield chromium
        chromium.close()
