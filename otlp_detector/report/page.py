"""One self-contained page. Its policy allows its own style and script, by their hashes, and nothing else."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from importlib.metadata import version
from importlib.resources import files
from typing import Any, BinaryIO

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from otlp_detector.config.policy import Policy
from otlp_detector.report import plots, wording
from otlp_detector.report.incidents import action_of, outcome_of
from otlp_detector.report.overview import MAX_INCIDENTS, Overview
from otlp_detector.report.session_view import SessionView


class _Links:
    """What one part of the page needs to know of the others."""

    def __init__(self, overview: Overview) -> None:
        self.sessions = {session.id for session in overview.shown}
        self.incidents = {details.incident.id for details in overview.incidents}
        self.exposures: dict[str, list[str]] = defaultdict(list)  # The incidents whose instruction a session read.
        for details in overview.incidents:
            for session in details.sessions:
                self.exposures[session.id] += [] if session.alerted else [details.incident.id]
        self.quotes: dict[str, str] = {}  # By incident. They are known once the sessions have been written.

    def follow(self, view: SessionView) -> SessionView:
        for finding in view.findings:
            if finding.incident and not self.quotes.get(finding.incident):
                self.quotes[finding.incident] = view.quote(finding)
        return view


def write_page(
    out: BinaryIO,
    overview: Overview,
    views: Iterable[SessionView],
    policy: Policy,
    scope: str,
    *,
    has_content: bool = False,
) -> None:
    """`scope` says in a few words where the sessions came from."""
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"when": wording.when, "duration": wording.duration, "counted": wording.counted}
    environment.filters |= {"grouped": "{:,}".format, "lines": _lines, "prose": _prose}
    environment.filters |= {"action": action_of, "outcome": outcome_of}
    links = _Links(overview)
    environment.globals |= {"geometry": plots, "plots_of": plots.Plotter(policy).plots, "links": links}
    style, script = ((files(__package__) / "templates" / name).read_text("utf-8") for name in ("page.css", "page.js"))
    stream = environment.get_template("page.html").stream(
        overview=overview,
        views=map(links.follow, views),
        max_incidents=MAX_INCIDENTS,
        scope=scope,
        has_content=has_content,
        version=version("otlp-detector"),
        style=Markup(style),
        script=Markup(script),
        policy=f"default-src 'none'; style-src {_source(style)}; script-src {_source(script)}; "
        "base-uri 'none'; form-action 'none'",
    )
    stream.enable_buffering(100)
    for text in stream:
        out.write(text.encode())


def _source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _as_text(value: Any) -> Any:
    return wording.printable(value) if type(value) is str else value


@lru_cache(maxsize=1024)
def _prose(text: str) -> Markup:
    """Our own sentences put names in backticks."""
    pieces = enumerate(wording.printable(text).split("`"))
    return Markup().join(Markup("<code>{}</code>").format(piece) if place % 2 else piece for place, piece in pieces)


def _lines(content: str) -> Markup:
    lines = content.expandtabs(4).replace("\r\n", "\n").split("\n")
    return Markup("\n").join(wording.printable(line, len(line)) for line in lines)
