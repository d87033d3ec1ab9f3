def test_escape_stays_on_the_board(player):
    player.press("Ctrl+8")
    before = player.text()
    player.press("Esc")
    assert player.text() == before
