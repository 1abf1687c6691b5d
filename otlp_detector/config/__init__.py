"""YAML in the Collector's shape and syntax in, one checked and typed `Config` out."""
