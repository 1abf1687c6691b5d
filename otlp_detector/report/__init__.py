"""The ledger in; tables, JSON and a page out. Nothing here writes to the ledger.

`queries` reads the sessions and findings that a `selection` asks for. `overview` summarises many sessions, and
`session_view` and `plots` lay one out. `terminal`, `verdicts` and `page` show them.
"""
