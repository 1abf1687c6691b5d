"""Sessions' results in, findings about an agent's long-run behaviour out.

1. `queue` holds each session that has ended until those that began before it have too.
2. `sampler` turns its calls into a sample, once.
3. `keeper` cuts each series' samples into windows, and has `judgement` compare them with the approved `terms`.
4. `series` signs each outcome into the series' chain, from which `verify --ledger` can compute it again.
"""
