"""`otlp-detector findings`"""

from otlp_detector.cli import filters
from otlp_detector.cli.filters import Listing
from otlp_detector.cli.options import ConfigFiles, Overrides


def command(
    config: ConfigFiles = None,
    overrides: Overrides = None,
    since: filters.Since = None,
    until: filters.Until = None,
    tenant: filters.Tenant = None,
    agent: filters.Agent = None,
    rules: filters.Rules = None,
    severity: filters.Lowest = None,
    session: filters.OneSession = None,
    limit: filters.Limit = 50,
    output_format: filters.Format = Listing.TABLE,
) -> None:
    """List the findings that stand in the ledger, the latest first."""
    from otlp_detector.config.loader import load
    from otlp_detector.report.queries import reading
    from otlp_detector.report.screen import Screen, print_json
    from otlp_detector.report.terminal import list_findings

    selection = filters.select(since, until, tenant, agent, rules, severity, session)
    with reading(load(config, overrides).processors.agent_drift.storage) as queries:
        found = queries.findings(selection, limit + 1)
    if output_format is Listing.JSON:
        print_json([finding.as_json() for finding in found[:limit]])
    elif found:
        list_findings(Screen(), found[:limit])
    filters.remark(limit, len(found), "findings")
