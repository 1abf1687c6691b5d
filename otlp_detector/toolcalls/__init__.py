"""A tool's name and arguments in; what the call does, reads and sends out."""
