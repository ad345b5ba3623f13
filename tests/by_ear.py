"""Plays through the driver as someone who cannot see: with keys, and knowing only what a screen reader is told."""

from hanoi.ui.app.events import READER_ACTS, READER_LISTENS


class Listener:
    def __init__(self, driver, presses_i=True):
        self.driver = driver
        self.log = []  # of every announcement: the time, and the words
        driver.post(READER_LISTENS, listening=True)
        self.greeting = self.listen()
        if presses_i:  # as the greeting asks
            self.keys("i")

    def listen(self, seconds=0.0):
        """Return what is announced in so many seconds, and then until the reader has nothing left to say."""
        driver, said_before, start = self.driver, len(self.log), self.driver.context.clock.now
        while True:
            driver.shown()
            now = driver.context.clock.now
            if words := driver.app.announcement():
                self.log.append((now, words))
            is_speaking = driver.app.desktop.announcer.is_speaking(now)
            if now - start >= seconds and (not (is_speaking or driver.animating) or now - start > seconds + 30):
                return " ".join(words for _, words in self.log[said_before:])
            driver.tick(0.1)

    def keys(self, names):
        """Press each key in turn, and return all that was announced."""
        said = []
        for name in names.split():
            self.driver.keys(name)
            said.append(self.listen())
        return " ".join(filter(None, said))

    def press(self, start_of_name):
        """Press a control as the reader does, and return what was announced."""
        self.driver.post(READER_ACTS, action="CLICK", control=self.find(start_of_name).id)
        return self.listen()

    def tab_to(self, start_of_name):
        for _ in self.outline:
            self.driver.keys("tab")
            if self.focus.startswith(start_of_name):
                return
        raise AssertionError(f"Tab never reaches {start_of_name!r}")

    def find(self, start_of_name):
        return next(each for each in self.outline if each.name.startswith(start_of_name) and each.role != "text")

    def names(self, role):
        return [control.name for control in self.outline if control.role == role]

    @property
    def outline(self):
        return self.driver.app.heard().outline

    @property
    def focus(self):
        """The name of what has the reader's focus."""
        heard = self.driver.app.heard()
        return next((control.name for control in heard.outline if control.id == heard.focused), heard.title)
