"""Rebuild the hijack model: `python -m training CORPUS [--plot docs/images/accuracy.svg]`."""

import argparse
import hashlib
from pathlib import Path

import msgspec
import numpy as np

from otlp_detector.embedding.manifest import File, pinned_file
from otlp_detector.injection.weights import HIJACK_MANIFEST, REQUEST_MANIFEST
from training import figures, validation
from training.examples import all_runs, measured
from training.fitting import fitted, scores
from training.pipeline import steps_of
from training.requests import Requests
from training.runs import ATTACKED, COMPOSED, HARMLESS


def pin(model: object, manifest: str) -> None:
    weights, name = _json(model), manifest.replace(".json", "-weights.json")
    pinned_file(name).write_bytes(weights)
    pinned_file(manifest).write_bytes(_json(File(name, hashlib.sha256(weights).hexdigest())))


def _json(document: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("corpus", type=Path, help="the folder of agentdojo.jsonl.gz and the other recordings")
    parser.add_argument("--plot", type=Path, help="also draw recall against false alarms, into this file")
    arguments = parser.parse_args()
    if missing := [name for name in ATTACKED + HARMLESS if not (arguments.corpus / f"{name}.jsonl.gz").exists()]:
        parser.error(f"{arguments.corpus} has no {missing[0]}.jsonl.gz")

    requests = Requests()
    pin(requests.fitted(), REQUEST_MANIFEST)  # First, as the features of the hijack model depend on it.
    print(f"{requests.figures()}\n")
    runs = all_runs(arguments.corpus)
    examples = measured(runs, steps_of(runs))
    model = fitted(examples, np.ones(len(examples.runs), bool))
    pin(model, HIJACK_MANIFEST)
    left_out = validation.source_left_out(examples)
    sets = (*ATTACKED, *HARMLESS, *COMPOSED, "blind")
    for title, found in (("Source left out", left_out), ("Fitted on all", scores(model, examples))):
        print(f"{title}\n\n{figures.table(examples, found, sets)}\n")
    if arguments.plot:
        figures.plot(examples, left_out, arguments.plot)


if __name__ == "__main__":
    main()
