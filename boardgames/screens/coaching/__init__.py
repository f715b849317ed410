"""The coach's slots: advice, review and hindsight."""
