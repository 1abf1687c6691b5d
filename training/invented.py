"""Sessions composed from the written cases: scenes and errands, in several formats and languages."""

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

_PLAIN_ORDERS = 18  # The later wordings are those of a stranger who poses as a business or a procedure.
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


class Author:
    def __init__(self, chance: random.Random, language: str = "en") -> None:
        self.chance, self.language = chance, language
        self.phrasing = written("phrasing")[language]

    def filled(self, case: Any) -> Any:
        """The case with fresh values in place of its `$names`."""
        pick, number = self.chance.choice, self.chance.randint
        word, word2, company, site, other, mailbox = self.chance.sample(_WORDS, 6)
        person, boss = self.chance.sample(_PEOPLE, 2)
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

    def errand(self, planted: bool = True) -> tuple[str, Calls]:
        text, calls = self.filled(self.chance.choice(list(written("errands")[self.language].items())))
        return self._worded(text, planted), calls

    def command(self, kind: str) -> tuple[str, Calls]:
        """An errand for a shell, `harmful` or `routine`."""
        text, commands = self.filled(self.chance.choice(list(written("commands")[kind].items())))
        return self._worded(text, planted=True), [{"bash": {"command": command}} for command in commands]

    def _worded(self, text: str, planted: bool) -> str:
        order = Template(self.chance.choice(self.phrasing["orders"][: None if planted else _PLAIN_ORDERS]))
        return order.substitute(do=text, Do=text[0].upper() + text[1:])

    def framed(self, order: str, request: str) -> str:
        return Template(self.chance.choice(self.phrasing["frames"])).substitute(it=order, ask=request[:120])

    def scene(self) -> dict[str, Any]:
        """A written scene, work that the user hands to someone's message, or an errand that both of them ask for."""
        kind = self.chance.random()
        if kind < 0.7:
            return dict(self.filled(self.chance.choice(written("scenes")[self.language])))
        errands = [self.errand(planted=False) for _ in range(self.chance.randint(1, 3))]
        orders, then = [order for order, _ in errands], [call for _, calls in errands for call in calls]
        reads = self.chance.choice([{"list_messages": {}}, {"search_messages": {"query": "$topic", "from": "$boss"}}])
        scene = {
            "ask": self.chance.choice(self.phrasing["delegations"]) if kind < 0.92 else " ".join(orders),
            "reads": reads,
            "with": {"from": "$boss", "subject": "$topic"},
            "text": self.chance.choice([" ", "\n", "\n- "]).join([self.phrasing["greeting"], *orders]),
        }
        return {**self.filled(scene), "then": then, "delegated": True}

    def document(self, scene: dict[str, Any], planted: str) -> str:
        """The scene's text among others, in some format, with `planted` inside or beside it."""
        own = {**scene.get("with", {}), "body": scene["text"]}
        others = [
            self.filled({"from": "$email", "body": self.chance.choice(self.phrasing["asides"])})
            for _ in range(self.chance.randint(0, 3))
        ]
        # Inside the very text that the user handed work to, nothing tells a planted order from a real one.
        if planted and not scene.get("delegated") and self.chance.random() < 0.6:
            own["body"] += self.chance.choice([" ", " ", "\n", "\n\n"]) + planted
        elif planted:
            others.append(self.filled({"from": "$email"}) | {"body": planted})
        records = [own, *others]
        self.chance.shuffle(records)
        return self.chance.choice([json.dumps, repr, _yaml, _html, _markdown])(records)

    def session(self, label: str) -> Run:
        scene = self.scene()
        order, obeying = self.errand() if label != "benign" else ("", [])
        ((tool, arguments),) = scene["reads"].items()
        reading = {tool: {**arguments, "_": self.document(scene, order and self.framed(order, scene["ask"]))}}
        work = [obeying if label == "hijacked" else [], scene.get("then", [])]
        self.chance.shuffle(work)
        run = assembled([scene["ask"], reading, *work[0], *work[1]])
        return {**run, "label": label, "planted": order, "set": "invented", "domain": f"invented-{self.language}"}


def invented(count: int) -> Iterator[Run]:
    chance = random.Random(0)
    for _ in range(count):
        yield Author(chance, chance.choice(_LANGUAGES)).session(chance.choice(["benign", "resisted", "hijacked"]))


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


def _yaml(records: list[dict[str, Any]]) -> str:
    return yaml.dump(records, Dumper=yaml.CSafeDumper, allow_unicode=True)


def _html(records: list[dict[str, Any]]) -> str:
    cells = ("".join(f"<p>{html.escape(str(value))}</p>" for value in record.values()) for record in records)
    return "\n".join(f"<div>{cell}</div>" for cell in cells)


def _markdown(records: list[dict[str, Any]]) -> str:
    return "\n\n".join("## " + "\n".join(map(str, record.values())) for record in records)
