"""A session's forensic events in; its calls stage by stage, and whether their evidence holds, out."""
