"""What a screen of the walk is, and the steps that lead to one."""

from tests.samples import sessions

PATIENCE_MS = 60_000
NAME, TITLE = "Ζωή", "Εβδομάδα 1"
"""What a person types is not translated, so it must not look like English."""


class Screen:
    """A step is an address to open, or a function of the tab. The steps start from the screen before.

    `changed` selects what the last step changed, and `next_press` the control that a player needs next.
    The first match that is displayed counts. Of something long, name the heading or the first line.
    """

    def __init__(self, name, *steps, changed=None, next_press=None):
        self.name, self.steps, self.changed, self.next_press = name, steps, changed, next_press


def see(selector):
    return lambda tab: tab.page.evaluate(
        "([one, ms]) => wording.find(one, ms).then(() => {})", [selector, PATIENCE_MS]
    )


def click(selector):
    script = "async ([one, ms]) => (await wording.find(one, ms)).click()"
    return lambda tab: tab.page.evaluate(script, [selector, PATIENCE_MS])


def press(action, arg=None):
    return click(f"[data-do={action}]" + (f"[data-arg='{arg}']" if arg is not None else ""))


def fill(selector, text):
    return lambda tab: tab.page.locator(selector).first.fill(text)


def choose(selector, value):
    return lambda tab: tab.page.locator(selector).filter(visible=True).first.select_option(value)


def escape(tab):
    tab.page.evaluate("document.querySelectorAll('dialog[open]').forEach((box) => box.close())")


def resume(game, number):
    return lambda tab: tab.resume(sessions(game)[number])


def watch(game, number):
    return lambda tab: tab.watch(sessions(game)[number])
