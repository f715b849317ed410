"""The script and the styles that show a screen, in Jupyter and in an exported page alike."""

from pathlib import Path

_HERE = Path(__file__).parent
SCRIPT = "\n".join(path.read_text(encoding="utf-8") for path in sorted(_HERE.glob("*.js")))
STYLE = "\n".join(path.read_text(encoding="utf-8") for path in sorted(_HERE.glob("*.css")))
