"""What is kept between runs: games, records and settings. docs/files.md describes the formats."""
