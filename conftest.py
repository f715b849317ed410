import os

# Lesson 11 exports itself, and the tests must need no network. `tests/site` fetches the runtime.
os.environ.setdefault("BOARDGAMES_NO_RUNTIME", "1")
