"""The browser sheet, and its server."""
