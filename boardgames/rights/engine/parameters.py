"""The numbers and switches of Rights that a house rule may change. The defaults are as printed."""

from boardgames.core.parameters import Counts, Number, Switch

PARAMETERS = (
    Number("coins", ("rights.setup",), default=10, low=0, high=50),
    Number("refusal", ("rights.pay", "rights.forced-take"), default=1, low=1, high=5),
    Number("fee", ("rights.settle",), default=2, low=0, high=10),
    Counts("cards", ("rights.cards",), default={str(n): n for n in range(5, 11)}, low=0, high=15),
    Number("cards_to_end", ("rights.end",), default={3: 10, 4: 8, 5: 7}, low=2, high=15),
    Switch("taker_plays_next", ("rights.take",), default=True, other=False),
    Switch("tied_majority", ("rights.pay-each",), "nobody-pays", other="pay-each", format=1),
    Switch("debt", ("rights.debt",), default=False, other=True, format=1),
)
PRINTED = {parameter.key: parameter.default for parameter in PARAMETERS}
