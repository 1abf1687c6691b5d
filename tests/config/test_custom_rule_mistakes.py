"""A mistake in a custom rule is named with its file, line and column."""

from pathlib import Path

import pytest

from otlp_detector.errors import ConfigError

FILES = "processors: {agent_drift: {rule_files: [rules]}}"


def with_file(read, text, name="a.yaml"):
    Path("rules", name).parent.mkdir(parents=True, exist_ok=True)
    Path("rules", name).write_bytes(text.encode())
    return read(FILES).processors.agent_drift.custom_rules


@pytest.mark.parametrize(
    ("text", "place", "problem"),
    [
        ('name: a\nwhen: call.tool = "x"', "2:17", "Syntax error"),
        ('name: a\nwhen: call.toll == "x"', "2:11", "did you mean call.tool?"),
        ('name: a\r\nwhen: "call.tool == \\"x\\" && cal.failed"', "2:33", "did you mean call.failed?"),
        ("name: a\nwhen: >\n  call.failed &&\n  call.commands.exists(c, c.progam == 'rm')", "4:28", "progam"),
        ("name: a\nwhen: |\n  call.failed &&\n\n  call.tool == 5", "5:13", "no matching overload"),
        ("name: a\nwhen: call.tool.matches('a(b')", "2:25", "invalid regular expression"),
        ("name: a\nwhen: call.tool.matches(call.result)", "2:17", "as one string"),
        ("name: a\nwhen: call.result.replace('', call.result) == ''", "2:19", "replace is not available"),
        ("name: a\nwhen: size([call.result].map(a, a+a+a).map(a, a+a+a+a)) > 0", "2:52", "at most 4"),
        ("name: a\nwhen: ! call.failed", "2", "put it in quotes"),
        ("name: a\nwhen: call.tool", "2:7", "true or false"),
        (f"name: a\nwhen: {'(' * 99}true{')' * 99}", "2:7", "nested too deeply"),
        ("- name: a\n  sequence:\n    - call.failed\n    - call.nothing", "4:11", "unknown field"),
        ("- name: a\n  sequence: [{not: call.failed}, call.failed]", "1", "cannot be first or last"),
        ("name: a\nwhen: call.failed\nseverty: WARN", "3", "did you mean severity?"),
        ("name: a", "", "either `when` or `sequence`"),
        ("name: intent_drift\nwhen: call.failed", "1", "another rule is also named"),
    ],
)
def test_a_mistake_in_a_rule_file(read, text, place, problem):
    with pytest.raises(ConfigError) as raised:
        with_file(read, text)
    assert str(raised.value).startswith(f"{Path('rules/a.yaml')}:{place}".rstrip(":") + ": ")
    assert problem in str(raised.value)


def test_a_mistake_in_the_configuration_itself(read):
    with pytest.raises(ConfigError, match=r"^1.yaml:5:19: .*custom_rules\[0\]::when.*unknown field"):
        read("processors:\n  agent_drift:\n    custom_rules:\n      - name: a\n        when: call.x")


@pytest.mark.parametrize(
    "text",
    ["{name: a, when: call.failed}", "[{name: a, when: call.failed}]", "custom_rules: [{name: a, when: 'true'}]"],
)
def test_each_form_of_a_rule_file_is_read_and_other_files_are_not(read, text):
    for other in ("README.md", ".draft.yaml", "..data/a.yaml"):
        assert with_file(read, "not: [a rule", other) == []
    assert [rule.name for rule in with_file(read, text, "team/a.YML")] == ["a"]


def test_a_missing_folder_is_an_error(read):
    with pytest.raises(ConfigError, match="no such file or folder"):
        read(FILES)
