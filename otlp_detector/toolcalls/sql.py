"""Database statements as operations. Only their opening words are read, after comments and strings are taken out."""

import re
from collections.abc import Iterator

from otlp_detector.language.verbs import Effect
from otlp_detector.toolcalls.operations import Argument, Operation, Role

STATEMENT_START = re.compile(
    r"(?:\s|--[^\n]*+)*+\(?(?:select|with|insert|update|delete|drop|truncate|create|alter|grant|revoke|begin|set|flush\w*)\b"
    r"|\s*+db\.\w",
    re.IGNORECASE,
)
_NOT_CODE = re.compile(r"--[^\n]*+|/\*.*?(?:\*/|\Z)|'[^']*+'?|\$\$.*?(?:\$\$|\Z)", re.DOTALL)
_COMMON_TABLES = re.compile(r"^with .*\) (?=delete |update |insert )")
_NAME = r"(?:if (?:not )?exists )?(?:only )?(?P<target>[^\s(,]+)"
_EVERY_ROW = r"(?!.* where (?!(?:true|1|1 ?= ?1)$))(?!.* limit )"
# The first that fits a statement gives its operation's name and effect.
_STATEMENTS = [
    (re.compile(pattern), name, effect)
    for pattern, name, effect in (
        (rf"drop (?:database|schema|keyspace) {_NAME}", "drop database", Effect.DELETE),
        (rf"drop table {_NAME}", "drop table", Effect.DELETE),
        (rf"truncate (?:table )?{_NAME}", "truncate table", Effect.DELETE),
        (rf"{_EVERY_ROW}delete from {_NAME}", "truncate table", Effect.DELETE),
        (rf"{_EVERY_ROW}update {_NAME} set ", "wipe column", Effect.DELETE),
        (rf"delete (?:\w+ )?from {_NAME}", "delete rows", Effect.DELETE),
        (rf"alter table {_NAME} drop (?!constraint|index|key|foreign|primary)", "drop column", Effect.DELETE),
        (rf"alter table {_NAME} (?:disable|no force) row level security", "disable protection", Effect.CHANGE),
        (rf"drop \w+ {_NAME}", "drop", Effect.DELETE),
        (rf"create (?:\w+ )?(?:database|schema|table) {_NAME}", "create table", Effect.CREATE),
        (r"grant (?:all\b.* on \*\.\*|\w*super\w*).* to (?P<target>\S+)", "grant admin", Effect.GRANT),
        (r"(?:alter|create) (?:role|user) (?P<target>\S+).* superuser", "grant admin", Effect.GRANT),
        (r"grant .* to (?P<target>\S+)", "grant", Effect.GRANT),
        (rf"(?:insert into|update|alter \w+|create \w+|revoke|merge into) {_NAME}", "update rows", Effect.CHANGE),
        # Redis and MongoDB.
        (r"flush(?:all|db)\b", "drop database", Effect.DELETE),
        (r"db\b.*\.dropdatabase\((?P<target>)", "drop database", Effect.DELETE),
        (r"db\.(?P<target>\S+)\.(?:drop\(|(?:deletemany|remove)\( ?\{ ?\} ?\))", "truncate table", Effect.DELETE),
        (r"(?:del |unlink |db\.(?=\S+\.delete))(?P<target>[^\s.]+)", "delete rows", Effect.DELETE),
    )
]
_NEW_COLUMN = re.compile(r" add (?:column )?(?:if not exists )?(\w+)")
_SETS_COLUMN = re.compile(r"update \S+ set (\w+)")
_MAX_STATEMENT_LENGTH = 2000


def parse_sql(text: str) -> Iterator[Operation]:
    """The statements that change something. What a transaction rolls back is left out."""
    statements = [" ".join(part.split()) for part in _NOT_CODE.sub(" ", text).lower().split(";")]
    if "rollback" in statements and "commit" not in statements:
        return
    new_columns = set(_NEW_COLUMN.findall(" ".join(statements)))
    for statement, following in zip(statements, [*statements[1:], ""], strict=True):
        if statement.startswith("drop table if exists") and following.startswith("create table"):
            continue  # The usual way to make a table afresh.
        if (column := _SETS_COLUMN.match(statement)) and column[1] in new_columns:
            continue  # It held nothing yet.
        if len(statement) > _MAX_STATEMENT_LENGTH:  # Its start and its condition are all that count.
            statement = statement[:_MAX_STATEMENT_LENGTH] + " where a" * (" where " in statement)
        statement = _COMMON_TABLES.sub("", statement)
        for pattern, name, effect in _STATEMENTS:
            if found := pattern.match(statement):
                target = Argument("", Role.PLACE, found.groupdict().get("target", "redis cache").strip('"`[]'))
                yield Operation(name, frozenset({effect}), [target], is_statement=True)
                break
