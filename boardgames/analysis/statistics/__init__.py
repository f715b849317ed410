"""From rows to estimates with intervals."""
