from toros_qt.play.problems import RUN_TO_MOVE_UP


def awaited(player):
    problems = player.game.solving.problems
    player.wait_for(lambda: problems.solution)
    return problems.attempt.problem


def test_a_wrong_answer_is_told_its_row_and_the_copy_has_no_answer(player):
    player.press("Ctrl+7")
    problem = awaited(player)
    player.click("Copy problem")
    _title, *lines = player.clipboard().splitlines()
    assert lines == [row.replace(" | ", " ") for row in player.rows()]
    assert problem.secret not in player.clipboard()
    wrong = problem.guesses[0]
    player.guess(wrong)
    assert f"If the code were {wrong}, guess 1 would have got 4 bulls" in player.text()
    player.guess(problem.secret)
    assert "Solved!" in player.text()
    player.press("Return")
    assert awaited(player) != problem
    assert player.focus is player.box


def test_the_solution_places_every_digit(player):
    player.press("Ctrl+7")
    problem = awaited(player)
    player.click("Hint")
    player.click("Why?")
    player.click("See the solution")
    assert "Step 1 of" in player.text()
    player.press(*["Return"] * (len(player.game.solving.problems.solution) - 1))
    assert not player.button("Next step").isEnabled()
    assert player.rows()[-1] == problem.secret


def test_a_run_leads_up_a_level_which_is_remembered_with_the_rules(launch):
    player = launch()
    player.press("Ctrl+2")
    player.click("Problems")
    player.click("Three digits")
    for number in range(RUN_TO_MOVE_UP):
        player.press(*["Return"] * bool(number))
        player.guess(awaited(player).secret)
    player.click("Move up to Medium")
    problem = awaited(player)
    assert (problem.level, len(problem.secret)) == (2, 3)
    player.click("Round")
    assert player.button("Round").isChecked()
    player = launch()
    player.press("Ctrl+7")
    assert awaited(player) == problem
