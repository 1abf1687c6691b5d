"""Sessions' results in, findings about an agent's long-run behaviour out. `runner` drives these steps:

1. `queue` holds each session that has ended until those that began before it have too.
2. `sampler` turns its calls into a sample, once.
3. `windows` cuts each series' samples into windows, and `scoring` compares them with the approved `baseline`.
4. `series` signs each outcome into the series' chain, from which `verify --ledger` can compute it again.
"""
