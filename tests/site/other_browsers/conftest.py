"""Firefox and WebKit as Debian ships them. Playwright drives only its own builds, so each has its maker's driver."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest
from marionette_driver.errors import MarionetteException
from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.common import WebDriverException

PATIENCE_SECONDS = 60
POLL_SECONDS = 0.05


class Tab:
    """The few commands that the two drivers have in common. Each waits for the element that it is given."""

    def __init__(self, driver, go, back):
        self._driver = driver
        self.go = go
        self.back = back

    def run(self, expression, *arguments):
        if isinstance(self._driver, Marionette):
            return self._driver.execute_script(f"return {expression}", arguments)
        return self._driver.execute_script(f"return {expression}", *arguments)

    def wait_for(self, expression, *arguments):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            # A script fails while what it looks at is missing, or the page that it was sent to is being left.
            with suppress(MarionetteException, WebDriverException):
                found = self.run(expression, *arguments)
                if found:
                    return found
            time.sleep(POLL_SECONDS)
        pytest.fail(f"{expression} never held for {arguments} on {self.run('location.href')}")

    def wait_for_text(self, selector, words):
        self.wait_for("document.querySelector(arguments[0]).innerText.includes(arguments[1])", selector, words)

    def texts(self, selector):
        return self.run("[...document.querySelectorAll(arguments[0])].map((each) => each.innerText)", selector)

    def click(self, selector):
        self._element(selector).click()

    def type(self, selector, keys):
        self._element(selector).send_keys(keys)

    def _element(self, selector):
        return self.wait_for("document.readyState === 'complete' && document.querySelector(arguments[0])", selector)


def program(name, package):
    path = shutil.which(name)
    if not path:
        pytest.skip(f"{name} is not on the PATH; it is in Debian's package {package}")
    return path


@contextmanager
def firefox(folder):
    driver = Marionette(
        bin=program("firefox-esr", "firefox-esr"),
        app="fxdesktop",
        port=0,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
        # Automation turns this off, and so hides that each file on disk has a store of its own.
        prefs={"security.fileuri.strict_origin_policy": True},
    )
    try:
        driver.start_session()
        yield Tab(driver, driver.navigate, driver.go_back)
    finally:
        driver.cleanup()


@contextmanager
def virtual_display():
    """Xvfb picks a free display, and prints its number."""
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(folder):
    path = program("WebKitWebDriver", "webkit2gtk-driver")
    with virtual_display() as display:
        # With no graphics card, compositing costs several times what the pages do.
        settings = {"DISPLAY": display, "HOME": str(folder), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(path, env=os.environ | settings)
        with webdriver.WebKitGTK(service=service) as driver:
            yield Tab(driver, driver.get, driver.back)


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as tab:
        yield tab
