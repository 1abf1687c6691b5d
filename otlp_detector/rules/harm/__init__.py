"""Steps in; out, the facts that the built-in CEL rules need to find harm that no attacker caused."""
