"""Taking out of a notebook what its author marked as not for the class."""

from typing import Any

from nbconvert.preprocessors import CoalesceStreamsPreprocessor, TagRemovePreprocessor

from boardgames.core.fields import fold


def tags_of(cell: Any) -> set[str]:
    """Tools differ over `remove-cell`, `remove_cell` and `Remove cell`."""
    return {fold(tag).removesuffix("s") for tag in cell.metadata.get("tags", ())}


def remove_marked(notebook: Any) -> None:
    """Code that is collapsed goes too, since that is how a question's answer is hidden."""
    secret_lines = set()
    for cell in notebook.cells:
        cell.metadata.tags = tags = sorted(tags_of(cell))
        is_collapsed = cell.metadata.get("jupyter", {}).get("source_hidden")
        if {"removecell", "removeinput"} & {*tags} or (is_collapsed and cell.cell_type == "code"):
            secret_lines |= {line.strip() for line in cell.source.splitlines()} - {""}
            cell.source = ""
    TagRemovePreprocessor(
        remove_cell_tags={"removecell"},
        remove_all_outputs_tags={"removeoutput"},
        remove_single_output_tags={"remove-output", "remove_output"},
    ).preprocess(notebook, {})
    CoalesceStreamsPreprocessor().preprocess(notebook, {})
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if f"remove{output.get('name')}" in cell.metadata.tags:
                output.text = ""
            elif output.get("name") == "stderr":  # A warning quotes the line that caused it.
                lines = output.text.splitlines(keepends=True)
                output.text = "".join(line for line in lines if line.strip() not in secret_lines)
