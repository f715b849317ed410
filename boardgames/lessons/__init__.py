"""Running, rebuilding, presenting and exporting the notebooks."""
