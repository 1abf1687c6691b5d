"""Damaged input gives a request or an `InputError`, never anything else. FUZZ_ROUNDS lengthens the run."""

import gzip
import json
import math
import os
import random
import zlib
from contextlib import suppress
from functools import partial

import pytest
from google.protobuf import json_format

from otlp_detector.errors import InputError
from otlp_detector.otlp import bodies, lenient_decode, otlp_json
from otlp_detector.otlp.files import read_requests
from otlp_detector.otlp.signals import JSON, LOGS, PROTOBUF, TRACES

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1000))
ODD = [
    None,
    True,
    -1,
    2**64,
    1e400,
    math.nan,
    0.5,
    "",
    "=",
    "é",
    "\ud800",
    "1e999",
    "\0",
    [],
    [None],
    [[]],
    {},
    {"a": 1},
]


def filled(message, chance, depth=0):
    """A random valid message, made from its descriptor so that new fields are covered too."""
    for field in message.DESCRIPTOR.fields:
        if depth > 9 or (depth > 2 and chance.random() < 0.5):
            continue
        target = getattr(message, field.name)
        if field.message_type:
            for child in [target.add() for _ in range(chance.randint(1, 2))] if field.is_repeated else [target]:
                filled(child, chance, depth + 1).SetInParent()
        elif field.is_repeated:
            target.append("text")
        else:
            choices = {
                field.TYPE_STRING: ["", "plain", 'é😀"\\\n\0'],
                field.TYPE_BYTES: [chance.randbytes(16 if field.name == "trace_id" else 8)],
                field.TYPE_BOOL: [True, False],
                field.TYPE_DOUBLE: [0.1, -3.0, 1e300, math.inf, -math.inf],
                field.TYPE_INT64: [-(2**63), 0, 2**63 - 1],
                field.TYPE_FIXED64: [1, 2**64 - 1],
            }
            setattr(message, field.name, chance.choice(choices.get(field.type, [0, 1, 2])))
    return message


def damaged(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        patch = chance.choice([chance.randbytes(1), b"\xff", b"\n", b"{", b'"', data[: chance.randrange(20)]])
        data[at : at + chance.choice([0, 1, len(patch), len(patch), 30])] = patch
    return bytes(data)


def retyped(value, chance):
    if chance.random() < 0.02:
        return chance.choice(ODD)
    if isinstance(value, dict):
        return {key: retyped(each, chance) for key, each in value.items()}
    return [retyped(each, chance) for each in value] if isinstance(value, list) else value


@pytest.fixture(params=[TRACES, LOGS], ids=["traces", "logs"])
def signal(request):
    return request.param


@pytest.fixture
def samples(signal):
    return [filled(signal.request(), random.Random(seed)) for seed in range(30)]


def unbounded(size):
    pass


def rounds(samples):
    chance = random.Random(0)
    return ((chance.choice(samples), chance) for _ in range(ROUNDS))


def test_every_way_of_reading_gives_the_same_message(signal, samples):
    for sample in samples:
        from_protobuf, from_json = signal.request(), signal.request()
        lenient_decode.from_protobuf(from_protobuf, sample.SerializeToString())
        lenient_decode.from_json(from_json, json.loads(otlp_json.dump(sample)), lambda *_: int("always refuses"))
        assert [sample] == [from_protobuf] == [from_json] == otlp_json.parse_all(otlp_json.dump(sample))
        assert [sample] == otlp_json.parse_all(json_format.MessageToJson(sample))


def test_damaged_protobuf(signal, samples):
    read = 0
    for sample, chance in rounds(samples):
        with suppress(InputError):
            read += bool(bodies.Body(signal, damaged(sample.SerializeToString(), chance), PROTOBUF).decode().ByteSize())
    assert read > ROUNDS / 20


def test_json_with_values_of_the_wrong_type(signal, samples):
    read = 0
    for document, chance in rounds([json.loads(otlp_json.dump(sample)) for sample in samples]):
        with suppress(InputError):
            read += bool(bodies.Body(signal, json.dumps(retyped(document, chance)).encode(), JSON).decode().ByteSize())
    assert read > ROUNDS / 2


def test_damaged_files(samples, tmp_path):
    path, refusals = tmp_path / "traces.jsonl", []
    for line, chance in rounds([otlp_json.dump(sample) + b"\n" for sample in samples]):
        path.write_bytes(damaged(chance.choice([line * 2, line, gzip.compress(line, 1, mtime=0)]), chance))
        try:
            list(read_requests(path))
        except InputError as error:
            refusals.append(str(error))
    assert refusals
    assert all(refusal.startswith(str(path)) for refusal in refusals)


@pytest.mark.parametrize("compress", [partial(gzip.compress, mtime=0), zlib.compress], ids=["gzip", "zlib"])
def test_damaged_compression_is_refused_exactly_when_the_standard_library_refuses_it(compress):
    plain = b"span " * 1000
    assert bodies.inflate(compress(plain), 2**20, unbounded) == plain
    read = 0
    for body, chance in rounds([compress(plain)]):
        body, reference = damaged(body, chance), zlib.decompressobj(32 + zlib.MAX_WBITS)
        with suppress(zlib.error):
            reference.decompress(body)
        if reference.eof and not reference.unused_data:
            assert bodies.inflate(body, 2**20, unbounded) == plain
            read += 1
        else:
            with pytest.raises(InputError, match="damaged or cut short"):
                bodies.inflate(body, 2**20, unbounded)
    assert 0 < read < ROUNDS
