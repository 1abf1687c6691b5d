"""An address or a path in a name reaches neither a record nor the ledger."""

import pytest

from otlp_detector.dialects.names import tool_name
from tests.support.harness import Bench, scan
from tests.support.traffic import Call, Conversation

LEAKY = {
    "send_email robin.vale@corp.example": "send_email ...@corp.example",
    "mail:robin%40corp.example": "mail:...@corp.example",
    "fetch https://hr.example/staff/robin?pay=1": "fetch https://hr.example/...",
    "https://robin:pw@hr.example": "https://hr.example",
    "https://hr.example?robin": "https://hr.example?...",
    "hr.example/robin": "hr.example/...",
    "localhost:8080/robin": "localhost:8080/...",
    "10.0.0.1/robin": "10.0.0.1/...",
    "GET /staff/robin": "GET /...",
    "GET staff/robin": "GET staff/...",
    "/staff/robin": "/...",
    "api/v1/staff/robin": "api/...",
    "read:~/robin.txt": "read:~/...",
    "read C:\\Users\\robin": "read C:\\...",
    "get https%3A%2F%2Fhr.example%2Frobin": "get https%3A%2F%2F...",
    "GET%20%2Fstaff%2Frobin": "GET%20%2F...",
    "GET_/staff/robin": "GET_/...",
    "fetch[/staff/robin]": "fetch[/...",
    "fetch'/staff/robin'": "fetch'/...",
    "hr.info/robin": "hr.info/...",
    "fetch:www.hr.careers/robin": "fetch:www.hr.careers/...",
    "read \\\\files\\robin": "read \\\\...",
    "mail robin@localhost": "mail ...@localhost",
    "robin@10.0.0.1": "...@10.0.0.1",
    "robin&kim@corp.example": "...@corp.example",
    "robin\uff20corp.example": "...@corp.example",
}


@pytest.mark.parametrize(("name", "shown"), LEAKY.items())
def test_an_address_or_a_path_is_cut_out(name, shown):
    assert tool_name(name) == shown == tool_name(shown)


@pytest.mark.parametrize(
    "name",
    [
        "github/create_issue",
        "io.github.owner/search",
        "@scope/server/tool",
        "tool@1.2",
        "/review",
        "Read / write",
        "fs/read",
    ],
)
def test_a_real_name_stays(name):
    assert tool_name(name) == name


@pytest.mark.parametrize("name", ["send_email robin@corp.example", "fetch https://hr.example/robin"])
@pytest.mark.parametrize("in_attribute", [True, False])
def test_neither_records_nor_the_ledger_hold_it(tmp_path, name, in_attribute):
    talk = Conversation(chats=in_attribute, root_attributes={"gen_ai.agent.name": name})
    talk.turn("Go.", Call(name, attributes={} if in_attribute else {"gen_ai.tool.name": None}))
    run = Bench(f"sqlite:///{tmp_path}/ledger.db", goals=[{"name": "any", "allowed_tools": []}], results="all")
    records = run.send(talk).idle()
    run.ledger.close()
    assert "tool_outside_approved_task" in records.alerts and "robin" not in repr(records)
    assert not any(b"robin" in file.read_bytes() for file in tmp_path.glob("ledger.db*"))


@pytest.mark.parametrize(
    ("tools", "outside"),
    [
        ({"allowed_tools": ["GET /health", "GET /staff/*"]}, ["GET /..."]),
        ({"denied_tools": ["GET /admin/*"]}, ["GET /admin/*"]),
        ({"allowed_tools": ["GET /*"], "denied_tools": ["*admin*"]}, ["*admin*"]),
        ({"allowed_tools": ["GET /*"]}, []),
    ],
)
def test_a_goal_is_applied_to_the_whole_name(tools, outside):
    talk = Conversation()
    talk.turn("Go.", *map(Call, ["GET /health", "GET /staff/robin", "GET /admin/robin"]))
    records = scan(talk, goals=[{"name": "api", **tools}], results="all")
    assert [it.attributes["aidefend.tool.name"] for it in records.of_rule("tool_outside_approved_task")] == outside
    assert "robin" not in repr(records)
