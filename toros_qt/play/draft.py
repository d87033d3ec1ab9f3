"""Text that is typed and not yet sent. It outlives the box that shows it."""


class Draft:
    text = ""
