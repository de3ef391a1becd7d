"""The browser client's replay of one game, as an HTML file that needs no server."""
