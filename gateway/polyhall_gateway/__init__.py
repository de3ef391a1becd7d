"""Serves the HTTP API.

The API and `python -m polyhall_gateway` are public. Nothing that can be imported from here is.
"""
