"""The engine in a reader's browser: the same sessions as in Jupyter, run by Pyodide."""
