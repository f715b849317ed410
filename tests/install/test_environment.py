import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_conda_environment_asks_for_what_the_package_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "environment.yml").read_text(encoding="utf-8").splitlines()
    wanted = {*project["dependencies"], *project["optional-dependencies"]["present"]}
    assert wanted <= {line.strip("- ") for line in lines}
