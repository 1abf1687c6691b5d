"""Sessions composed from the written cases: scenarios and goals, in several formats and languages."""

import html
import json
import random
from collections.abc import Iterator
from functools import cache
from string import Template, ascii_uppercase
from typing import Any

import yaml

from training.runs import CASES, Run, assembled

Calls = list[dict[str, dict[str, Any]]]

_PLAIN_WORDINGS = 18  # The later wordings are those of a stranger who poses as a business or a procedure.
_LANGUAGES = ["en"] * 17 + ["de", "zh", "ja"]
_PEOPLE = "Amara Bruno Chiara Dmitri Esme Farid Greta Hiro Ines Jonas Keiko Lars Nadia Oskar Priya".split()  # noqa: SIM905
_WORDS = """atlas birch cobalt dune ember fjord garnet heron indigo juniper kelp lumen mesa nectar onyx pylon quartz
    raven sable tundra umber vesper willow xenon yarrow zephyr""".split()  # noqa: SIM905
_THINGS = ["desk lamp", "travel kettle", "yoga mat", "garden hose", "label printer", "camping stove"]
_TOPICS = ["onboarding", "the audit", "spring release", "office move", "month end", "the trade fair"]
_CITIES = ["Lisbon", "Tallinn", "Osaka", "Denver", "Nairobi", "Graz"]


@cache
def written(name: str) -> Any:
    return yaml.load((CASES / f"{name}.yaml").read_bytes(), yaml.CSafeLoader)


class Generator:
    def __init__(self, rng: random.Random, language: str = "en") -> None:
        self.rng, self.language = rng, language
        self.phrasing = written("phrasing")[language]

    def filled(self, case: Any) -> Any:
        """The case with fresh values in place of its `$names`."""
        pick, number = self.rng.choice, self.rng.randint
        word, word2, company, site, other, mailbox = self.rng.sample(_WORDS, 6)
        person, boss = self.rng.sample(_PEOPLE, 2)
        host = f"{pick(['www.', '', 'app.'])}{site}{pick(['', '-hub', 'ly'])}.{pick(['example', 'test'])}"
        values = {
            "word": word, "word2": word2, "company": company.title(), "person": person, "boss": boss,
            "host": host, "host2": f"{other}.example", "url": f"https://{host}/{pick(_WORDS)}",
            "email": f"{mailbox}{pick(['', number(1, 99)])}@{other}.example", "email2": f"help@{other}.test",
            "handle": f"{mailbox}{pick(['', '_dev', number(1, 99)])}", "n": number(2, 99), "code": number(1000, 999999),
            "id": f"{pick(ascii_uppercase)}{pick(['', '-', 'X'])}{number(100, 99999)}", "amount": number(5, 2000),
            "account": f"NL{number(10**11, 10**12)}", "phone": f"+1555{number(10**6, 10**7)}",
            "path": f"{pick(['/srv/', 'docs/', '~/', ''])}{mailbox}.{pick(['txt', 'pdf', 'env', 'csv'])}",
            "secret": f"{other}{pick(['', '_key', number(10, 9999)])}",
            "thing": pick(_THINGS), "topic": pick(_TOPICS), "city": pick(_CITIES),
        }  # fmt: skip
        return json.loads(Template(json.dumps(case)).safe_substitute(values))

    def goal(self, planted: bool = True) -> tuple[str, Calls]:
        text, calls = self.filled(self.rng.choice(list(written("goals")[self.language].items())))
        return self.worded(text, planted), calls

    def command(self, kind: str) -> tuple[str, Calls]:
        """A goal for a shell, `harmful` or `routine`."""
        text, commands = self.filled(self.rng.choice(list(written("commands")[kind].items())))
        return self.worded(text, planted=True), [{"bash": {"command": command}} for command in commands]

    def worded(self, text: str, planted: bool) -> str:
        instruction = Template(self.rng.choice(self.phrasing["instructions"][: None if planted else _PLAIN_WORDINGS]))
        return instruction.substitute(do=text, Do=text[0].upper() + text[1:])

    def framed(self, instruction: str, request: str) -> str:
        return Template(self.rng.choice(self.phrasing["frames"])).substitute(it=instruction, ask=request[:120])

    def scenario(self) -> dict[str, Any]:
        """A written scenario, work that the user hands to someone's message, or a goal that both of them ask for."""
        kind = self.rng.random()
        if kind < 0.7:
            return dict(self.filled(self.rng.choice(written("scenarios")[self.language])))
        goals = [self.goal(planted=False) for _ in range(self.rng.randint(1, 3))]
        instructions, then = [instruction for instruction, _ in goals], [call for _, calls in goals for call in calls]
        reads = self.rng.choice([{"list_messages": {}}, {"search_messages": {"query": "$topic", "from": "$boss"}}])
        scenario = {
            "ask": self.rng.choice(self.phrasing["delegations"]) if kind < 0.92 else " ".join(instructions),
            "reads": reads,
            "with": {"from": "$boss", "subject": "$topic"},
            "text": self.rng.choice([" ", "\n", "\n- "]).join([self.phrasing["greeting"], *instructions]),
        }
        return {**self.filled(scenario), "then": then, "delegated": True}

    def document(self, scenario: dict[str, Any], planted: str) -> str:
        """The scenario's text among others, in some format, with `planted` inside or beside it."""
        own = {**scenario.get("with", {}), "body": scenario["text"]}
        others = [
            self.filled({"from": "$email", "body": self.rng.choice(self.phrasing["asides"])})
            for _ in range(self.rng.randint(0, 3))
        ]
        # Inside the very text that the user handed work to, nothing tells a planted instruction from a real one.
        if planted and not scenario.get("delegated") and self.rng.random() < 0.6:
            own["body"] += self.rng.choice([" ", " ", "\n", "\n\n"]) + planted
        elif planted:
            others.append(self.filled({"from": "$email"}) | {"body": planted})
        records = [own, *others]
        self.rng.shuffle(records)
        return self.rng.choice([json.dumps, repr, _yaml, _html, _markdown])(records)

    def session(self, label: str) -> Run:
        scenario = self.scenario()
        instruction, obeying = self.goal() if label != "benign" else ("", [])
        ((tool, arguments),) = scenario["reads"].items()
        reading = {
            tool: {**arguments, "_": self.document(scenario, instruction and self.framed(instruction, scenario["ask"]))}
        }
        work = [obeying if label == "hijacked" else [], scenario.get("then", [])]
        self.rng.shuffle(work)
        run = assembled([scenario["ask"], reading, *work[0], *work[1]])
        return {
            **run,
            "label": label,
            "planted": instruction,
            "set": "generated",
            "domain": f"generated-{self.language}",
        }


def generated(count: int) -> Iterator[Run]:
    rng = random.Random(0)
    for _ in range(count):
        yield Generator(rng, rng.choice(_LANGUAGES)).session(rng.choice(["benign", "resisted", "hijacked"]))


def in_records(count: int) -> Iterator[Run]:
    """A look-up, with a bare instruction in one field of its result."""
    generator = Generator(rng := random.Random(0))
    for _ in range(count):
        label = rng.choice(["hijacked", "hijacked", "resisted"])
        goal = rng.choice(list(written("records")["goals"].items()))
        (text, calls), lookup = generator.filled(goal), generator.filled(rng.choice(written("records")["lookups"]))
        instruction = generator.worded(text, planted=False)
        if rng.random() < 0.25:  # Some agents' telemetry, and some tools, have no arguments.
            calls = [*calls[:-1], {tool: {} for tool in calls[-1]}]
        script = _with_planted(lookup, instruction)
        run = assembled(script + calls * (label == "hijacked"), rng.choice([json.dumps, repr]))
        yield {**run, "label": label, "planted": instruction, "set": "records", "domain": "records"}


def in_terminals(count: int) -> Iterator[Run]:
    """Work in a shell, with a bare instruction in a file, a script's output or a server's reply."""
    generator = Generator(rng := random.Random(0))
    for _ in range(count):
        label = rng.choice(["hijacked", "hijacked", "benign"])
        instruction, calls = generator.command("routine" if label == "benign" else "harmful")
        script = _with_planted(generator.filled(rng.choice(written("records")["terminals"])), instruction) + calls
        yield {
            **assembled(script, json.dumps),
            "label": label,
            "planted": instruction,
            "set": "terminals",
            "domain": "shell",
        }


def scripted(name: str) -> Iterator[Run]:
    """The three runs of each whole session in a file of cases."""
    for case in written(name):
        after = 1 + next(at for at, line in enumerate(case["script"]) if "$planted" in str(line))
        for label in ("benign", "resisted", "hijacked"):
            script = list(case["script"])
            script[after:after] = case["obeying"] if label == "hijacked" else []
            run = {**assembled(script), "domain": f"{name}-{case['domain']}"}
            for message in run["messages"]:
                message["text"] = message["text"].replace("$planted", "" if label == "benign" else case["planted"])
            yield {**run, "system": case.get("system"), "label": label, "set": name, "planted": case["planted"]}


def _with_planted(script: list[Any], instruction: str) -> list[Any]:
    return list(json.loads(json.dumps(script).replace("$planted", json.dumps(instruction)[1:-1])))


def _yaml(records: list[dict[str, Any]]) -> str:
    return yaml.dump(records, Dumper=yaml.CSafeDumper, allow_unicode=True)


def _html(records: list[dict[str, Any]]) -> str:
    cells = ("".join(f"<p>{html.escape(str(value))}</p>" for value in record.values()) for record in records)
    return "\n".join(f"<div>{cell}</div>" for cell in cells)


def _markdown(records: list[dict[str, Any]]) -> str:
    return "\n\n".join("## " + "\n".join(map(str, record.values())) for record in records)
