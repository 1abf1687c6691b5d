"""Sessions' results in, findings about an agent's long-run behaviour out.

1. `sampler` turns the calls of each session into a sample, once.
2. `keeper` cuts each series' samples into windows, and has `judgement` compare them with the approved `terms`.
3. `series` signs each outcome into the series' chain, from which `verify --ledger` can compute it again.
"""

from otlp_detector.trends.rules import PersistentGoalDeviation, WorkflowDrift

RULES = (PersistentGoalDeviation, WorkflowDrift)
