"""Figures as a reader should see them."""


def percent(chance: float) -> str:
    """Never rounds a doubt to a certainty."""
    chance = round(chance, 12)
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def signed(figure: float, style: str = "") -> str:
    """With a true minus sign, and none before a zero."""
    spec = style if isinstance(figure, int) else f"z{style or 'g'}"
    return format(figure, spec).replace("-", "−")
