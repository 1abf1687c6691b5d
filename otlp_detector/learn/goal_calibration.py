"""One goal's settings, drawn from its good sessions, each with a comment that says where it came from."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from otlp_detector.config.base import format_duration
from otlp_detector.config.expansion import literal
from otlp_detector.config.policy import Goal
from otlp_detector.learn import calibration, scope
from otlp_detector.learn.related_tools import related_tools
from otlp_detector.learn.runs import Run
from otlp_detector.learn.writer import Inline, Noted
from otlp_detector.toolcalls.names import words
from otlp_detector.trends.distances import Calls
from otlp_detector.trends.samples import mean_alignment

MIN_SESSIONS = 15
MAX_EXAMPLES = 200
MAX_DESCRIBING_TOOLS = 20


def describe(runs: Sequence[Run]) -> str | None:
    """A stand-in for a goal's description. Tools' names are the only words in the traces that may be kept."""
    uses = Counter(call.tool for run in runs for call in run.calls)
    phrases = [" ".join(words(tool)) for tool in sorted(uses, key=lambda tool: (-uses[tool], tool))]
    return ", ".join(filter(None, phrases[:MAX_DESCRIBING_TOOLS])) or None


class GoalCalibration:
    """The lists, thresholds and trends that one goal's sessions support."""

    def __init__(self, goal: Goal, runs: Sequence[Run], rate: float, pause: float, model: str) -> None:
        self._goal, self._runs, self._rate, self._pause, self._model = goal, runs, rate, pause, model
        self._samples = [sample for run in runs for sample in run.samples]
        self._misses = 0.0  # The part of the rate that the learned lists are expected to use.
        self.tolerated: Sequence[str] | None = None  # Patterns of unlisted tools, if `allowed_tools` was learned.
        self.remarks = [
            f"{len(runs)} sessions, {sum(len(run.calls) for run in runs)} tool calls in {len(self._samples)} samples, "
            f"{sum(len(run.drifts) for run in runs)} scored turns"
        ]

    def applied_to(self, written: dict[str, Any]) -> dict[str, Any]:
        """`written` is the goal as the base configuration has it. Its lists stay, as a person declared them."""
        goal, runs, learned = self._goal, self._runs, dict(written)
        if goal.allowed_tools is None and self._enough("allowed_tools", len(runs), "in all"):
            tools = scope.listing([{scope.tool_entry(call.tool) for call in run.calls} for run in runs])
            learned["allowed_tools"] = self._listed("allowed_tools", tools)
            self.tolerated = self._tolerated(tools)
        places = [scope.destination_entries(run.destinations) for run in runs if run.destinations is not None]
        if goal.allowed_destinations is None and self._enough("allowed_destinations", len(places), "with arguments"):
            learned["allowed_destinations"] = self._listed("allowed_destinations", scope.listing(places))
            shared = {each.shown for run in runs for each in run.destinations or () if scope.is_shared(each)}
            if shared:
                self.remarks.append(
                    f"allowed_destinations: {', '.join(sorted(shared))} left out, as anyone can receive data there; "
                    "add single addresses"
                )
        if self._misses > self._rate:
            self.remarks.append("these lists may miss the rate; add what is allowed but rare, or give more sessions")
        for key, section in (("thresholds", self._thresholds()), ("trends", self._trends())):
            if section:
                learned[key] = (learned.pop(key, None) or {}) | section
        return learned

    def _listed(self, key: str, listing: scope.Listing) -> Noted:
        entries = [
            Noted(
                literal(entry),
                f"in {count} of {listing.sessions}" + "; any account, number or name" * (entry == scope.ANY_NAME),
            )
            for entry, count in listing.uses.items()
        ]
        note = f"{listing.novel} of {listing.sessions} sessions used something that no other did"
        if listing.is_settled(self._rate):
            self._misses += listing.misses
            risk = f"about {listing.misses:.0%} of others may too"
            self.remarks.append(f"{key}: {len(entries)} listed; {note}, so {risk}")
            return Noted(entries, f"{note}. Add what is allowed but rare.")
        self.remarks.append(f"{key}: commented out, as {note}")
        return Noted(entries, f"Off, as {note}, so it would raise false alarms. Complete it first.", off=True)

    def _tolerated(self, tools: scope.Listing) -> list[str]:
        """A list that is too short for its half of the rate does not alert on related tools."""
        related = related_tools(tools.uses) if tools.is_settled(self._rate) and tools.misses > self._rate / 2 else []
        if related:
            self.remarks.append(f"suppressions: unlisted tools that fit {', '.join(related)} give INFO, and no alert")
        return related

    def _thresholds(self) -> dict[str, Noted]:
        # The two share what the lists leave of the rate, which is never taken to be under half.
        rate, found = max(self._rate - self._misses, self._rate / 2) / 2, {}
        lowest = [min(run.alignments) for run in self._runs if run.alignments]
        nearest = [-max(run.drifts) for run in self._runs if run.drifts]
        if self._enough("minimum_alignment", len(lowest), "with a scored call"):
            note = f"From the least aligned call of each of {len(lowest)} sessions. The lowest was {min(lowest)}."
            found["minimum_alignment"] = Noted(round(max(calibration.lower_limit(lowest, rate), -1), 4), note)
        if self._enough("maximum_drift", len(nearest), "with a scored turn"):
            note = f"From the furthest turn of each of {len(nearest)} sessions. The furthest was {-min(nearest)}."
            found["maximum_drift"] = Noted(round(min(-calibration.lower_limit(nearest, rate), 2), 4), note)
        return found

    def _trends(self) -> dict[str, Noted]:
        samples, rate = self._samples, self._rate
        if not self._enough("trends", len(samples), "with tool calls"):
            return {}
        size = calibration.window_size(rate)
        found = {"window_sessions": Noted(size, "Sessions with tool calls. The limits below hold for this size.")}
        found["longest_pause"] = Noted(format_duration(self._pause), "Sessions were cut into samples at such pauses.")
        means = [mean for sample in samples if (mean := mean_alignment(sample)) is not None]
        if self._enough("trends::deviation", len(means), "with a scored call"):
            note = f"The mean alignment of {len(means)} samples was {sum(means) / len(means):.4f}."
            found["deviation"] = Noted(calibration.deviation(means, rate, self._model).model_dump(), note)
        count = min(len(samples), MAX_EXAMPLES)
        examples = [samples[number * len(samples) // count] for number in range(count)]
        workflow = {
            "maximum_distance": Inline(calibration.maximum_distances(samples, examples, rate).model_dump()),
            "examples": Noted([*map(_written, examples)], "Delete any that you would not approve."),
        }
        self.remarks.append(f"trends: {count} examples, and windows of {size} sessions")
        return found | {"workflow": Noted(workflow, f"{count} of {len(samples)} samples, a line each.")}

    def _enough(self, key: str, count: int, what: str) -> bool:
        if count < MIN_SESSIONS:
            self.remarks.append(f"{key}: not learned, as it needs {MIN_SESSIONS} sessions {what} and has {count}")
        return count >= MIN_SESSIONS


def _written(calls: Calls) -> Inline:
    """The loader expands values, and leaves keys as they are."""
    return Inline([{call.tool: literal(call.resource)} if call.resource else literal(call.tool) for call in calls])
