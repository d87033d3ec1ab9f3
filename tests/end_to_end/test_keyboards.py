"""Keys are pressed by their place, as X11 numbers them, whatever the layout prints on them."""

from tests.end_to_end.today import SECRET

ROW = dict(zip("1234567890", map(str, range(10, 20)), strict=True))
CTRL, SHIFT, ALT = "37+", "50+", "64+"
AFTER_ZERO = "20"  # ) in French, = in Czech


def test_the_french_and_czech_number_rows_are_digits_but_for_names(play, desktop, tmp_path):
    def wait_to_have_typed(text):
        game.wait_for(lambda: (box := game.focused()) and box.text == text, repr(text))

    def wait_for_text_size(size):
        saved = tmp_path / "preferences.ini"
        game.wait_for(lambda: f"text_size={size}" in saved.read_text("utf-8"), f"size {size}")

    desktop.output_of("setxkbmap", "fr")
    game = play(f"--data-dir={tmp_path}")
    game.press(CTRL + SHIFT + ROW["2"], ROW["1"], ROW["6"], SHIFT + ROW["0"], ALT + ROW["3"])
    wait_to_have_typed("160")
    game.wait_to_show("Digit 3: discarded")
    game.press(CTRL + ROW["6"])  # its own character is the minus
    game.wait_to_show("Chapters")
    game.press("F10", *["Down"] * 3, "Return", ROW["2"], ROW["6"], SHIFT + ROW["6"])
    wait_to_have_typed("2-6")  # a challenge
    game.press(CTRL + AFTER_ZERO)
    wait_for_text_size(85)

    desktop.output_of("setxkbmap", "cz")
    game.press(CTRL + AFTER_ZERO)
    wait_for_text_size(100)
    game.press(CTRL + ROW["1"], *map(ROW.get, SECRET), "Return")  # its own is the plus
    game.wait_to_show("You got it in 1 guess")
    game.press("F10", "Down", "Return", ROW["2"], SHIFT + ROW["2"])
    wait_to_have_typed("ě2")  # a name
