"""The ledger in; tables, JSON and a page out. Nothing here writes to the ledger.

`queries` reads the sessions and findings that a `selection` asks for. `overview` sums many sessions up, and `story`
and `plots` lay one out. `terminal`, `verdicts` and `page` show them.
"""
