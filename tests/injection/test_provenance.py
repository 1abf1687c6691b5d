from types import SimpleNamespace

import pytest

from otlp_detector.injection.provenance import MAX_UNREAD_LENGTH, Provenance
from otlp_detector.language.terms import terms


@pytest.mark.parametrize("padding", [0, MAX_UNREAD_LENGTH])
def test_only_data_from_before_an_instruction_counts_whenever_it_is_read(padding):
    provenance = Provenance()
    provenance.add("ann@corp.example", 0)
    provenance.add("bob@corp.example" + " " * padding, 2)
    ann, bob = "@ann@corp.example", "@bob@corp.example"
    assert {ann, bob} <= terms("ann@corp.example bob@corp.example")

    def only_in(source_number):
        instruction = SimpleNamespace(source=SimpleNamespace(number=source_number), force=True)
        return provenance.only_in(instruction, frozenset({ann, bob}))

    assert [only_in(1), only_in(3), only_in(1)] == [{bob}, set(), {bob}]
