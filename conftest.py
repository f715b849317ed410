import os
import signal

# Lesson 11 exports itself, and the tests must need no network. `tests/site` fetches the runtime.
os.environ.setdefault("BOARDGAMES_NO_RUNTIME", "1")

# A shell starts background jobs deaf to Ctrl-C, and the tests of interrupts would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
