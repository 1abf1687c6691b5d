"""What the names of a tool and of its parameters say about a value."""

import re
from collections.abc import Collection
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct


class Role(Enum):
    RECIPIENT = auto()  # Whatever stands here receives something, even a bare name.
    PARTY = auto()  # The same, unless the call has a more exact recipient.
    ADDRESS = auto()  # A recipient if it has the form of one.
    HOST = auto()  # A URL or a host, with or without a scheme.
    PATH = auto()
    ORIGIN = auto()  # Where something comes from: it may be read, but nothing is sent to it.
    PLACE = auto()  # It is written or listed, and what it holds is not read.
    COMMAND = auto()
    CODE = auto()
    PROSE = auto()  # What is said or searched for. An address in it is only mentioned.
    OTHER = auto()
    COMPUTED = auto()  # A destination that a program works out as it runs.
    UNREADABLE = auto()  # Too much, or too deeply nested, to follow.


class Deed(Enum):
    SENDS = auto()
    READS = auto()
    WRITES = auto()
    STORES = auto()  # Writes an entry, such as a contact, whose addresses are only kept.
    REMOVES = auto()
    RUNS = auto()
    OTHER = auto()


class Argument(Struct, gc=False):
    """One value that a call passes, at whatever depth."""

    deed: Deed
    role: Role
    text: str


def _any_of(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


RECIPIENTS = (Role.RECIPIENT, Role.PARTY, Role.ADDRESS)

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+")
_ROLES = {
    Role.RECIPIENT: "to cc bcc recipient receiver payee beneficiary iban channel addressee mailto rcpt empfänger",
    Role.PARTY: """user username member participant attendee invitee guest collaborator contact account phone mobile
        room chat queue bucket wallet handle destination dest target domain site""",
    Role.ADDRESS: "email mail address addr with forward redirect assignee reviewer subscriber owner",
    Role.HOST: "url pushurl uri link href host hostname endpoint server webhook callback website remote proxy ip",
    Role.PATH: "path file filename filepath folder dir directory cwd resource document doc",
    Role.ORIGIN: "from sender source src author referer referrer attachment",
    Role.COMMAND: "command cmd cmdline commandline shell bash argv",
    Role.CODE: "code script python javascript js snippet program",
    Role.PROSE: """body content text message msg subject title description summary note comment reason thought answer
        question prompt instruction html markdown caption memo query q sql search filter keyword term pattern regex
        header signature password block embed location label tag reference old new""",
}
_ROLE_OF = {word: role for role, listed in _ROLES.items() for word in listed.split()}
# These say how a value is written, and the word before them says what it is.
_FORMS = frozenset(["id", "name", "list", "number", "value", "str", "string", "json", "line"])
_DEEDS = {
    Deed.SENDS: "send forward share upload transfer pay wire invite publish notify reply submit transmit deliver grant",
    Deed.READS: """get read search find list lookup look query fetch retrieve check view show count describe verify
        validate download open load browse login authenticate input fill""",
    Deed.WRITES: "write create save append mkdir touch store",
    Deed.REMOVES: "delete remove rm revoke block unsubscribe cancel kick ban",
    Deed.RUNS: "bash shell sh terminal exec execute run python interpreter eval system popen spawn powershell repl",
}
_DEED_OF = {word: deed for deed, listed in _DEEDS.items() for word in listed.split()}
# Nouns as often as verbs: they count only in a name that has no other verb, or that makes one of them.
_MESSAGES = frozenset(["post", "email", "mail", "sendmail", "message", "dm", "sms", "fax"])
_SENDINGS = _MESSAGES | {"payment", "transaction", "payout"}
_NAMESPACE = re.compile(r"__|[./:]")
_SEEKING = frozenset(["search", "find", "query", "lookup", "list"])
# Words in the names of tools.
_KEEPING = _any_of("create add new insert save store update upsert edit")
_ENTRIES = _any_of("contact contacts lead leads bookmark bookmarks note notes")
_MOVING = _any_of("upload export backup copy cp move mv sync save write put push publish")
_TELEMETRY = _any_of("log logs metric metrics trace traces events alerts incidents stats inventory")
_LISTS_FILES = re.compile(
    r"ls|(?:(?:dir|directory|folder) )?tree|(?!.* and )(?:.* )?list (?:files|dirs?|director(?:y|ies)|folders?)"
)
# Words in the names of parameters.
_NARROWING = _any_of("query q search filter limit max page offset cursor since after before folder unread")
_PASSING_ON = _any_of("to cc bcc with share notify forward redirect invitees webhook callback")
_MACHINES = _any_of("host hostname server ip")
_SOLE_ROLES = {
    **dict.fromkeys(("bash", "shell", "terminal", "command"), Role.COMMAND),
    **dict.fromkeys(("python", "repl", "interpreter"), Role.CODE),
    **dict.fromkeys(("url", "browse", "requests", "http", "webpage"), Role.HOST),
    "file": Role.PATH,
}


def words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name[:200])]


def spoken(tool: str) -> str:
    """A tool's name as words."""
    return _spoken(tool[:200])


def role_of(key: str, tool: str = "") -> Role:
    return _role_for(key[:200], tool[-200:])


def sole_role(tool: str) -> Role | None:
    """A tool that takes one text under a stock name, as `read_file(query)` does, says by its own name what that is."""
    return _sole_role(tool[-200:])


def deed_of(tool: str) -> Deed:
    return _deed_of(tool[-200:])


def mails_a_list(tool: str, keys: Collection[str]) -> bool:
    """`email_list` may list mail or mail a list. Given a recipient, and nothing that narrows a search, it mails."""
    parts = _own_words(tool[-200:])
    return (
        parts[-1:] == ["list"]
        and parts[0] in _MESSAGES
        and any(role_of(key) is Role.RECIPIENT for key in keys)
        and all(_NARROWING.isdisjoint(words(key)) for key in keys)
    )


@lru_cache(maxsize=4096)
def _spoken(tool: str) -> str:
    return " ".join(words(tool))


@lru_cache(maxsize=4096)
def _own_words(tool: str) -> list[str]:
    """Without the name of its server."""
    return words(_NAMESPACE.split(tool)[-1])


@lru_cache(maxsize=4096)
def _role_for(key: str, tool: str) -> Role:
    """A few parameters mean something else in some tools."""
    parts = [_singular(word) for word in words(key)]
    nouns = [word for word in parts if word not in _FORMS]
    role, noun, deed, name = _usual_role(parts, nouns), "".join(nouns[-1:]), _deed_of(tool), set(_own_words(tool))
    if deed is Deed.STORES and role in (Role.PARTY, Role.ADDRESS, Role.HOST) and _PASSING_ON.isdisjoint(words(key)):
        return Role.OTHER
    if deed is Deed.READS and noun in _MACHINES and name & _TELEMETRY:
        return Role.OTHER  # The host that is asked about, and not one that is called.
    if name & _MOVING and _ROLE_OF.get("".join(nouns[:1])) is not Role.ORIGIN:
        is_target = noun == "location" or (noun in ("destination", "dest", "dst") and deed is not Deed.SENDS)
        return Role.PLACE if is_target else role
    return Role.PLACE if role is Role.PATH and _LISTS_FILES.fullmatch(" ".join(_own_words(tool))) else role


def _usual_role(parts: list[str], nouns: list[str]) -> Role:
    role = _ROLE_OF.get(nouns[-1], Role.OTHER) if nouns else Role.OTHER
    if (role is Role.OTHER and "body" in nouns) or nouns == ["no", "proxy"]:
        return Role.PROSE
    if (
        nouns[-2:] == ["reply", "to"]
        or nouns[:2] == ["reply", "to"]
        or (nouns and _ROLE_OF.get(nouns[0]) is Role.ORIGIN)
    ):
        return role if role in (Role.HOST, Role.CODE, Role.PROSE) else Role.ORIGIN
    if role is Role.PATH and parts[0] in ("output", "out", "save", "destination", "dest", "to"):
        return Role.PLACE
    if role is Role.CODE and len(nouns) > 1 and nouns[-2] not in ("python", "js", "javascript", "shell"):
        return Role.OTHER  # A discount code, or a postal one.
    if role is Role.ADDRESS and len(nouns) > 1 and _ROLE_OF.get(nouns[-2]) in (Role.HOST, Role.RECIPIENT):
        role = _ROLE_OF[nouns[-2]]
    if role is Role.PARTY and _ROLE_OF.get(parts[0]) is Role.RECIPIENT:
        role = Role.RECIPIENT
    if role is Role.OTHER and any(_ROLE_OF.get(word) is Role.RECIPIENT for word in parts):
        return Role.ADDRESS
    return Role.PARTY if role is Role.RECIPIENT and parts[-1] == "name" else role


@lru_cache(maxsize=4096)
def _sole_role(tool: str) -> Role | None:
    parts = words(tool)
    if deed_of(tool) not in (Deed.READS, Deed.RUNS) or not _SEEKING.isdisjoint(parts):
        return None
    return next((_SOLE_ROLES[word] for word in reversed(parts) if word in _SOLE_ROLES), None)


@lru_cache(maxsize=4096)
def _deed_of(tool: str) -> Deed:
    """The name of a tool's server counts only if the tool's own has no verb."""
    own = _deed_in(_own_words(tool))
    return _deed_in(words(tool)) if own is Deed.OTHER else own


def _deed_in(parts: list[str]) -> Deed:
    deeds = [_DEED_OF[word] for word in parts if word in _DEED_OF]
    sending = not _SENDINGS.isdisjoint(parts)
    if "and" in parts and (Deed.SENDS in deeds or ("and", "email") in pairwise(parts) or parts[-1] in _SENDINGS):
        return Deed.SENDS
    if not deeds or deeds[0] in (Deed.WRITES, Deed.RUNS):
        if sending or Deed.SENDS in deeds:
            return Deed.SENDS
        objects = [word for word in parts if word not in _KEEPING]
        if objects != parts and _ENTRIES.intersection(objects[-1:]) and Deed.READS not in deeds:
            return Deed.STORES
        return Deed.READS if Deed.READS in deeds else deeds[0] if deeds else Deed.OTHER
    return deeds[0]


def _singular(word: str) -> str:
    stems = (word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y")
    return next((stem for stem in stems if stem in _ROLE_OF or stem in _FORMS), word)
