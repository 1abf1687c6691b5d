import pytest

from otlp_detector.config.loader import load
from otlp_detector.rules.names import RULE_NAMES


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Loads texts as the files 1.yaml, 2.yaml and so on."""
    monkeypatch.chdir(tmp_path)

    def read(*texts, overrides=None):
        files = [tmp_path.joinpath(f"{number}.yaml").relative_to(tmp_path) for number in range(1, len(texts) + 1)]
        for file, text in zip(files, texts, strict=True):
            file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load(files, overrides, RULE_NAMES)

    return read
