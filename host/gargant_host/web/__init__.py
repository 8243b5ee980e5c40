"""The box in a browser: `sim` serves page/ from a simulator, and `site` packs it with app/ as a web app."""
