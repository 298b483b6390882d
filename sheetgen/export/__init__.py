"""Document -> bytes. Exporters draw what they are given, and never measure or wrap."""
