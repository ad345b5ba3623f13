"""Reads and writes files: games, records, settings and exports. docs/files.md describes the formats."""
