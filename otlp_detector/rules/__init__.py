"""Steps in; findings and gaps out.

Each rule has a file of its own name, and `catalogue` lists them. `shared` holds what several rules read.
"""
