"""Events in, sessions out: identity, order, duplicates and lifetime."""
