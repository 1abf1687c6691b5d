"""What the words after a well-known command-line program mean."""

import re
from collections.abc import Iterator
from itertools import pairwise

from otlp_detector.toolcalls.roles import Role, role_of

Operand = tuple[Role, str]
LISTERS = frozenset(["ls", "dir", "find", "tree", "du", "stat", "get-childitem"])


def _options(prose: str, path: str = "", host: str = "", address: str = "") -> dict[str, Role]:
    listed = {Role.PROSE: prose, Role.PATH: path, Role.HOST: host, Role.ADDRESS: address}
    return {option: role for role, options in listed.items() for option in options.split()}


_CURL = _options(
    """-d --data --data-raw --data-binary --data-urlencode --json -F --form -H --header -e --referer -A --user-agent
    -u --user -X --request -o --output -w --write-out -b --cookie -c --cookie-jar -m --max-time --connect-timeout
    --retry -D --dump-header --cacert --cert -E --key --mail-from --resolve -r --range""",
    path="-T --upload-file -K --config",
    host="--url -x --proxy",
    address="--mail-rcpt",
)
_WGET = _options(
    "-O --output-document -o -P --header --post-data --body-data -U --user-agent --referer -t -T --method --user -e",
    path="--post-file --body-file -i",
)
_SSH = _options("-p -P -l -o -F -L -R -D -c -e -w -W", path="-i", host="-J")
_MAIL = _options("-s --subject -r -f --from", path="-a -A --attach", address="-c -b")
# For each program: the role of a plain word, and the options that take a value.
_PROGRAMS: dict[str, tuple[Role, dict[str, Role]]] = {
    name: meaning
    for names, meaning in {
        "curl": (Role.HOST, _CURL),
        "wget": (Role.HOST, _WGET),
        "invoke-webrequest invoke-restmethod iwr irm": (Role.HOST, _options("-Method -Body -OutFile", "-InFile")),
        "ssh sftp mosh": (Role.HOST, _SSH),
        "nc ncat netcat telnet ftp lftp ping http https xh": (Role.HOST, _options("-p -w -q -c -W -i -s -e")),
        "dig nslookup host": (Role.HOST, _options("-t -p")),
        "scp rsync": (Role.PATH, _options("-e -P -o -F -l --exclude --include", path="-i", host="-J")),
        "mail mailx sendmail mutt msmtp": (Role.ADDRESS, _MAIL),
        "echo printf test [ [[ mkdir touch rm rmdir chmod chown tee which man": (Role.PROSE, {}),
        " ".join(LISTERS): (Role.PROSE, {}),
        "openssl": (Role.PATH, _options("-subj -servername", path="-in", host="-connect")),
        "git": (Role.PATH, _options("-m --message --author --grep -S -c")),
    }.items()
    for name in names.split()
}
_PATTERN_FIRST = frozenset(["grep", "egrep", "fgrep", "rg", "ag", "sed", "awk", "jq"])
_COPIERS = frozenset(["cp", "mv", "ln", "scp", "rsync"])
_CLIENTS = frozenset(["aws", "gsutil", "gcloud", "docker", "kubectl", "git"])
_ONE_HOST = frozenset(["sftp", "mosh", "nc", "ncat", "netcat", "telnet", "ftp", "http", "https", "xh"])
_NOT_A_HOST = re.compile(r"\d{1,5}|[A-Z]{1,7}|[+$]\S?|\+\w+")  # A port, a method, a record type or a switch.
_REMOTE = re.compile(r"((?:[^\s@/:]++@)?(?:[\w.$-]{2,}+|\[[\da-fA-F:]++\])):(?!//|\\)")
_PROXY = re.compile(r"(?:https?|ftp|all|socks|rsync)[._]proxy=(.++)", re.IGNORECASE)
_INTO = re.compile(r"-[a-zA-Z]*t|--target-directory")
_REWRITE = re.compile(r"url\.(.+)\.(?:push)?insteadof", re.IGNORECASE)
_UPLOAD = re.compile(r"(?:[\w-]++=?)?[@<]([^;]++)")


def operands(program: str, words: list[str]) -> Iterator[Operand]:
    """Each value among a program's words, with its role. Any word of an unknown program may be a path or a URL."""
    plain, options = _PROGRAMS.get(program, (Role.PATH, {}))
    if program == "git" and "config" in words[: 3 if words[:1] == ["-C"] else 1]:
        yield from _git_settings(words)
        return
    target = _target(program, words)
    pending = Role.PROSE if program in _PATTERN_FIRST else None
    for index, word in enumerate(words):
        if plain is not Role.PROSE and program not in _PATTERN_FIRST and (host := proxy_set_by(word)):
            yield Role.HOST, host
            pending = None
        elif word.startswith("-") and plain is not Role.PROSE:
            role, value = _option(word, options)
            if value:
                yield from _valued(role or Role.OTHER, value)
            else:
                pending = role or (pending if program in _PATTERN_FIRST else None)
        elif pending:
            yield from _valued(pending, word)
            pending = None
        elif plain is Role.HOST and _NOT_A_HOST.fullmatch(word):
            continue
        elif remote := _remote(program, word):
            yield Role.HOST, remote
        elif index == target:
            yield Role.PLACE, word
        else:
            yield plain, word.removeprefix("if=") if program == "dd" else word
            if program == "ssh":
                yield Role.COMMAND, " ".join(words[index + 1 :])
                return
            if program in _ONE_HOST:
                plain = Role.PROSE


def proxy_set_by(word: str) -> str | None:
    """As in `HTTPS_PROXY=host` and Git's `http.proxy=host`."""
    return found[1] if (found := _PROXY.fullmatch(word)) else None


def _git_settings(words: list[str]) -> Iterator[Operand]:
    """A remote's URL, a proxy or a rewritten URL decides where later commands send."""
    for name, value in pairwise(word for word in words if not word.startswith("-")):
        if rewrite := _REWRITE.fullmatch(name):
            yield Role.HOST, rewrite[1]
        elif "." in name and role_of(name.rpartition(".")[2]) is Role.HOST and not name.endswith(".remote"):
            yield Role.HOST, value


def _target(program: str, words: list[str]) -> int | None:
    """Which word a copy goes to."""
    if program not in _COPIERS and (program not in _CLIENTS or {"cp", "mv", "sync"}.isdisjoint(words[:2])):
        return None
    plain = [at for at, word in enumerate(words) if not word.startswith("-")]
    if program in ("cp", "mv", "ln") and (named := [word for word in words if _INTO.match(word)]):
        return words.index(named[0]) + 1 if named[0].endswith(("t", "-directory")) and "=" not in named[0] else None
    # After an option, the last word may be that option's value.
    return plain[-1] if len(plain) > 1 and plain[-1] == plain[-2] + 1 else None


def _option(word: str, options: dict[str, Role]) -> tuple[Role | None, str]:
    """The role of an option's value, if it takes one, and that value if it is in the same word."""
    option, _, value = word.partition("=")
    if option.startswith("--") or (option in options and len(option) > 2):
        return options.get(option) or _long_option(option, options), value
    for at, letter in enumerate(word[1:8], 2):  # As in -sSo FILE and -oFILE.
        if role := options.get("-" + letter):
            return role, word[at:]
    return None, value


def _long_option(option: str, options: dict[str, Role]) -> Role | None:
    role = role_of(option)
    if options and role is Role.PROSE:
        return None  # A known program's other options, such as curl's --location, take no value.
    if role in (Role.PROSE, Role.HOST, Role.ADDRESS, Role.ORIGIN, Role.PLACE):
        return role
    return Role.ADDRESS if role is Role.RECIPIENT else None


def _valued(role: Role, value: str) -> Iterator[Operand]:
    if role is Role.PROSE and (upload := _UPLOAD.fullmatch(value.partition(";")[0])):
        yield Role.PATH, upload[1]
    else:
        yield role, value


def _remote(program: str, word: str) -> str | None:
    """The host of `host:path`, `user@host:path` or socat's `TCP:host:port`."""
    if program == "socat" and word[:3].upper() in ("TCP", "UDP", "OPE", "SSL") and "LISTEN" not in word.upper():
        return word.partition(":")[2].partition(",")[0]
    remote = _REMOTE.match(word)
    if remote and (program in ("scp", "rsync", "sftp") or "." in remote[1].partition("@")[2]):
        return remote[1]
    return None
