from boardgames.screens.session import Session


def settle(session):
    """A session's slots, once the clicks have paused and its slow work is done."""
    session.receive({"idle": True, "revision": session.page["revision"]})
    while session.slots.advance():
        pass
    return {name: slot["html"] for name, slot in session.slots.fillings.items()}


def settled(panel):
    return settle(Session(panel.screen))
