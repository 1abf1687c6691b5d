"""Headless Chromium, driven over the W3C WebDriver protocol on loopback."""

import base64
import json
import os
import subprocess
import urllib.request
from contextlib import contextmanager, suppress

from tests.support.harness import eventually, free_port
from tests.support.tools import require

FLAGS = [
    "--headless",
    "--hide-scrollbars",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),  # It refuses to start as root otherwise.
]


class Browser:
    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}"
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        eventually(self._is_listening)
        options = {
            "goog:chromeOptions": {"binary": str(require("chromium")), "args": FLAGS},
            "goog:loggingPrefs": {"browser": "ALL"},
        }
        self._address += "/session/" + self._ask("/session", capabilities={"alwaysMatch": options})["sessionId"]

    def open(self, path, width=1280, height=900, scheme="light", scale=1, scripts=True, media="", address=""):
        self._devtools("Emulation.setScriptExecutionDisabled", value=not scripts)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self._devtools("Emulation.setEmulatedMedia", media=media, features=features)
        self._devtools(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale, mobile=False
        )
        self._ask("/url", url="about:blank")
        self.complaints()
        self._ask("/url", url=path.as_uri() + address)

    def evaluate(self, expression):
        outcome = self._devtools("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in outcome, outcome
        return outcome["result"].get("value")

    def visible(self, selector):
        """The text of each element that a reader can see."""
        return self.evaluate(f"{_all(selector)}.filter(each => each.checkVisibility()).map(each => each.textContent)")

    def box(self, selector):
        """Where the first visible one is on the page."""
        box = self.evaluate(f"{_all(selector)}.find(each => each.checkVisibility()).getBoundingClientRect().toJSON()")
        down = self.evaluate("scrollY")
        return box | {side: box[side] + down for side in ("y", "top", "bottom")}

    def click(self, selector):
        self._ask(f"{self._element(selector)}/click")

    def type(self, selector, text):
        self._ask(f"{self._element(selector)}/value", text=text)

    def back(self):
        self._ask("/back")

    def complaints(self):
        """Script errors and breaches of the page's policy, since the last call."""
        return [entry["message"] for entry in self._ask("/se/log", type="browser")]

    def screenshot(self, selector, margin=0):
        box = self.box(selector)
        clip = {"x": box["x"] - margin, "y": box["y"] - margin, "scale": 1}
        clip |= {side: box[side] + 2 * margin for side in ("width", "height")}
        return base64.b64decode(self._devtools("Page.captureScreenshot", clip=clip, captureBeyondViewport=True)["data"])

    def close(self):
        self._ask("", method="DELETE")

    def _element(self, selector):
        (reference,) = self._ask("/element", using="css selector", value=selector).values()
        return f"/element/{reference}"

    def _devtools(self, command, **parameters):
        return self._ask("/goog/cdp/execute", cmd=command, params=parameters)

    def _ask(self, path, method="POST", **body):
        request = urllib.request.Request(self._address + path, json.dumps(body).encode(), method=method)
        with self._opener.open(request, timeout=120) as response:
            return json.load(response)["value"]

    def _is_listening(self):
        with suppress(OSError), self._opener.open(f"{self._address}/status", timeout=5):
            return True


def _all(selector):
    return f"[...document.querySelectorAll({json.dumps(selector)})]"


@contextmanager
def browsing():
    port = free_port()
    with subprocess.Popen([require("chromedriver"), f"--port={port}", "--silent"]) as driver:
        try:
            browser = Browser(port)
            try:
                yield browser
            finally:
                browser.close()
        finally:
            driver.terminate()
