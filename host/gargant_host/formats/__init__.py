"""The files that people give us: game records, key scripts and flash images."""
