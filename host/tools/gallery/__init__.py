"""The pictures in docs/, made from the key scripts in docs/scripts/. `make pictures` runs this package."""
