"""Rules with their examples in; out, whether each example gave the result that it states."""
