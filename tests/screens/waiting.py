from boardgames.screens.session import Session


def settled(panel):
    """The slots of a panel's screen, once the clicks have paused and its slow work is done."""
    session = Session(panel.screen)
    session.receive({"idle": True, "revision": session.page["revision"]})
    return {name: slot["html"] for name, slot in session.slots.fillings.items()}
