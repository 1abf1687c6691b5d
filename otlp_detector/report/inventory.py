"""Each agent with its tools, MCP servers, destinations, volume and coverage."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from otlp_detector.language.verbs import Effect
from otlp_detector.report.model import Session
from otlp_detector.report.screen import Screen
from otlp_detector.report.wording import counted, instant, when
from otlp_detector.toolcalls.names import tool_name

_HINTS: dict[str, dict[str, list[str]]] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_MCP_TOOL = re.compile(r"mcp__(.+?)__.+")
_OUTWARD = {Effect.SEND, Effect.PAY, Effect.VISIT}
_MAX_LISTED = 12


class Agent:
    """What the sessions of one agent of one service and tenant add up to."""

    def __init__(self, tenant: str, service: str, name: str) -> None:
        self.tenant, self.service, self.name = tenant, service, name
        self.sessions = self.tool_calls = self.alerts = self.last_seen = 0
        self.coverage: Counter[str] = Counter()
        self.gaps: Counter[str] = Counter()  # These count sessions too.
        self.tools: Counter[str] = Counter()
        self.destinations: Counter[str] = Counter()
        self._environments: set[str] = set()
        self._rules: set[str] = set()

    def add(self, session: Session) -> None:
        self.sessions += 1
        self.tool_calls += session.row.state.counts.calls
        self.alerts += session.alerts
        self.last_seen = max(self.last_seen, session.row.ended)
        self.coverage[session.coverage] += 1
        self.gaps.update(gap.reason for gap in session.gaps if session.is_unchecked)
        self.tools.update(session.tools)
        self.destinations.update(session.destinations)
        self._environments.add(session.environment)
        self._rules.update(session.rules)

    @property
    def environments(self) -> list[str]:
        return sorted(self._environments - {""})

    @property
    def mcp_servers(self) -> list[str]:
        return sorted({found[1] for tool in self.tools if (found := _MCP_TOOL.fullmatch(tool))})

    @cached_property
    def capabilities(self) -> dict[str, list[str]]:
        """For private data, untrusted input and a way out: the tools, rules or destinations that show it."""
        found = {name: sorted(self._rules.intersection(hints["rules"])) for name, hints in _HINTS.items()}
        for tool in sorted(self.tools):
            for name in _capabilities_of(tool):
                found[name].append(tool)
        found["way_out"] = found["way_out"] or sorted(self.destinations)
        return found

    @property
    def can_leak(self) -> bool:
        """With all three, one injected instruction is enough to send private data out."""
        return all(self.capabilities.values())

    def as_json(self) -> dict[str, Any]:
        return {
            "agent": self.name,
            "service": self.service,
            "tenant": self.tenant,
            "environments": self.environments,
            "sessions": self.sessions,
            "tool_calls": self.tool_calls,
            "alerts": self.alerts,
            "last_seen": instant(self.last_seen).isoformat(),
            "coverage": self.coverage,
            "gaps": self.gaps,
            "tools": sorted(self.tools),
            "mcp_servers": self.mcp_servers,
            "destinations": sorted(self.destinations),
            **self.capabilities,
            "lethal_trifecta": self.can_leak,
        }


def inventory(sessions: Iterable[Session]) -> list[Agent]:
    """Those that can leak come first, and then the busiest."""
    agents: dict[tuple[str, str, str], Agent] = {}
    for session in sessions:
        key = session.row.tenant, session.row.state.service, session.agent
        (agents.get(key) or agents.setdefault(key, Agent(*key))).add(session)
    return sorted(agents.values(), key=lambda agent: (not agent.can_leak, -agent.sessions, agent.name))


def _capabilities_of(tool: str) -> list[str]:
    """An estimate from its name, so that it works with content off."""
    name = tool_name(tool)
    if name.has("shells") or (name.runs_scripts and not name.has("databases")):
        return list(_HINTS)
    words = {form for word in name.words for form in (word, word.removesuffix("s"))}
    reads = not name.effects or bool(name.effects & {Effect.READ, Effect.RUN})
    has = {
        "private_data": reads and not words.isdisjoint(_HINTS["private_data"]["words"]),
        "untrusted_input": Effect.VISIT in name.effects
        or (reads and not words.isdisjoint(_HINTS["untrusted_input"]["words"])),
        "way_out": bool(name.effects & _OUTWARD) or (not reads and not words.isdisjoint(_HINTS["way_out"]["words"])),
    }
    return [capability for capability in _HINTS if has[capability]]


def list_agents(screen: Screen, agents: Sequence[Agent]) -> None:
    for agent in agents:
        mark = "  private data + untrusted input + a way out" if agent.can_leak else ""
        screen.line((agent.name or "(no name)", "bold cyan"), (mark, "bold yellow"))
        volume = map(counted, (agent.sessions, agent.tool_calls, agent.alerts), ("session", "tool call", "alert"))
        coverage = ", ".join(f"{sessions:,} {name}" for name, sessions in agent.coverage.most_common())
        where = [f"service {agent.service}"] * bool(agent.service) + [f"tenant {agent.tenant}", *agent.environments]
        facts = {
            "Where": ", ".join(where),
            "Volume": f"{', '.join(volume)}; last {when(agent.last_seen)} UTC",
            "Coverage": coverage + (f" ({_commonest(agent.gaps)})" if agent.gaps else ""),
            "Tools": _commonest(agent.tools),
            "MCP servers": _first(agent.mcp_servers),
            "Destinations": _commonest(agent.destinations),
            **{name.replace("_", " ").capitalize(): _first(signs) for name, signs in agent.capabilities.items()},
        }
        screen.facts(facts)
        screen.line()


def _commonest(names: Counter[str]) -> str:
    return _first([name for name, _ in names.most_common()])


def _first(names: list[str]) -> str:
    rest = len(names) - _MAX_LISTED
    return ", ".join(names[:_MAX_LISTED]) + (f" and {rest:,} more" if rest > 0 else "")
