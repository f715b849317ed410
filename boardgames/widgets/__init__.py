"""Widgets for notebooks. Each is a picture without a kernel; `.game` is what it shows now."""

__all__: list[str] = []
