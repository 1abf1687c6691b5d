"""What two runs over the same spans must agree on."""

VERDICT = ("coverage", "finding_status", "findings", "tool_calls", "event_count", "coverage.reasons")


def verdicts(records):
    summaries = [[summary[f"aidefend.{name}"] for name in VERDICT] for summary in records.summaries]
    return sorted(summaries), sorted(record.attributes["aidefend.record.id"] for record in records.findings)
