"""The web app's side of the page. Its Python runs in the browser, on MicroPython."""
