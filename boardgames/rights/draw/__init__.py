"""The pictures and charts of Rights."""
