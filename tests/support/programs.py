"""Real programs on loopback, and the shipped configurations moved onto free ports."""

import re
import socket
import subprocess
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter

from otlp_detector.demo.agent import play
from tests.support.harness import COMMAND, eventually
from tests.support.tools import require

ROOT = Path(__file__).parents[2]
CONFIGS = ROOT / "collector-config"
CHART = ROOT / "charts" / "otlp-detector"
LEAK = "sensitive_read_to_external_destination"


class Programs:
    """Starts servers in one folder, and ends them all on leaving a `with` block."""

    def __init__(self, folder):
        self.folder, self._started = folder, []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._started):
            process.kill()
            process.wait()

    def start(self, name, command, ready):
        """`ready` is given the log so far."""
        log = self.folder / f"{name}.log"
        with log.open("w") as output:
            process = subprocess.Popen(list(map(str, command)), cwd=self.folder, stdout=output, stderr=output)
        self._started.append(process)
        eventually(lambda: process.poll() is not None or ready(log.read_text()), seconds=180)
        assert process.poll() is None, log.read_text()[-3000:]
        return process

    def collector(self, *files, settings=()):
        options = [f"--set={setting}" for setting in ("service::telemetry::metrics::level=none", *settings)]
        command = [require("otelcol"), *config_options(files), *options]
        return self.start("collector", command, lambda log: "Everything is ready" in log)

    def detector(self, *files):
        quick = "--set=processors::agent_drift::sessions={reorder_window: 100ms, idle_timeout: 1s}"
        return self.start("detector", [*COMMAND, "serve", *config_options(files), quick], lambda log: "Ready" in log)

    def relocate(self, name, replacements):
        """A copy of a shipped file with other addresses and folders, and nothing else changed."""
        pattern = "|".join(map(re.escape, sorted(replacements, key=len, reverse=True)))
        text = re.sub(pattern, lambda found: str(replacements[found[0]]), (CONFIGS / name).read_text())
        assert set(re.findall(r"endpoint: \"?(?:https?://)?([\w.-]+)", text)) <= {"127.0.0.1"}
        assert "0.0.0.0" not in text
        copy = self.folder / name.replace("/", "-")
        copy.write_text(text)
        return copy


def config_options(files):
    return [f"--config={file}" for file in files]


def free_addresses(count):
    """All different, since they are held at the same time."""
    probes = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    addresses = [f"127.0.0.1:{probe.getsockname()[1]}" for probe in probes]
    for probe in probes:
        probe.close()
    return addresses


def port(address):
    return address.rpartition(":")[2]


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=180, **options)


def output_of(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def send(script, endpoint, **options):
    play(script, OTLPSpanExporter(endpoint, **(options or {"insecure": True})))


def self_signed(folder, name):
    """Writes NAME.key and NAME.crt, for 127.0.0.1."""
    request = f"req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN={name} -keyout {name}.key -out {name}.crt"
    output_of(require("openssl"), *request.split(), "-addext", "subjectAltName=IP:127.0.0.1", cwd=folder)
    return folder / f"{name}.crt"


def fetch(url, body=None, headers=None, tls=None):
    """The status and the text of a reply. Status 0 means that nothing answered."""
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=tls))
    try:
        with opener.open(Request(url, body, headers or {}), timeout=30) as reply:
            return reply.status, reply.read().decode()
    except HTTPError as refusal:
        return refusal.code, refusal.read().decode()
    except OSError as error:
        return 0, str(error)
