from datetime import date, timedelta

from hanoi.play.catalogue import daily, offers
from hanoi.ui import clipboard
from tests import oracle


def win_in_par(player):
    """By the brute-force search, so that no help is used."""
    puzzle = player.game.puzzle
    truth = oracle.distances(puzzle.goal, *puzzle.rules)
    while not player.game.solved:
        legal = oracle.legal(player.game.position, *puzzle.rules)
        player.drag(*min(legal, key=lambda move: truth[legal[move]])[1:])
    player.finish_jobs()


def test_the_course_can_be_played_through_for_every_star(start):
    player = start()
    player.click("Menu", "The course", "Step aside")
    for level in player.app.session.course:
        assert player.game.puzzle == level.puzzle and level.lesson in player.words
        win_in_par(player)
        player.keys("enter")
    player.finish_jobs()
    assert "72 of 72 stars" in player.words


def test_records_count_only_unaided_games_and_open_in_the_review(start):
    player = start("2")
    player.keys("1 3 3 2 1 3 2 3 n h h h h h h")
    player.click("Menu", "tab Records")
    player.finish_jobs()
    assert "4 moves" in player.words and "3 moves" not in player.words
    assert player.app.session.stars["Step aside"] == 2
    player.click("row 0")
    player.finish_jobs()
    assert "Move 1 lost 1" in player.words
    player.keys("esc n")
    win_in_par(player)
    assert "your fewest moves yet" in player.words


def test_every_offer_is_a_puzzle_worth_playing():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(60)]
    assert len({daily(day).puzzle for day in days}) > 50
    assert daily(days[0]).puzzle.start == "CACAAB"
    assert all(offer.puzzle.best >= 7 for day in days for offer in offers(day, str(day)))


def test_a_toys_position_is_set_up_by_mouse_or_by_keys(start):
    player = start("3")
    player.click("Menu", "Set up your own")
    player.drag(player.scene.geometry.slot("AAA", 3), "B")
    player.click("tab Goal", "All on A", "rules", "Play")
    assert player.game.puzzle == (("cyclic", 3), "AAB", "AAA")
    player.click("Menu", "Set up your own")
    player.keys("+ c b a c s")
    player.finish_jobs()
    assert (player.game.puzzle.start, type(player.scene).__name__) == ("CABC", "Solving")


def test_a_scramble_has_the_distance_asked_for(start):
    player = start("4 --pegs 4")
    player.click("Menu", "Set up your own", *["distance plus"] * 6)
    player.finish_jobs()
    player.click("Back", "Set up your own")
    assert oracle.distances("DDDD", pegs=4)[player.scene.puzzle.start] == 6


def test_a_puzzle_is_copied_and_pasted_as_a_line(start, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    monkeypatch.setattr(clipboard, "paste", copied.pop)
    player = start("--start 3/2,1/ --goal 2,1/3/ --rules adjacent")
    puzzle = player.game.puzzle
    player.keys("ctrl+c + ctrl+v")
    player.finish_jobs()
    assert player.game.puzzle == puzzle
    copied.append("milk, eggs")
    player.keys("ctrl+v")
    assert "is not a puzzle" in player.words


def test_the_keyboard_reaches_every_control_and_shows_its_focus(start):
    player = start("3")
    for keys in ("1 3", "w x", "esc esc v", "esc p", "2", "3", "4", "?"):
        player.keys(keys)
        player.finish_jobs()
        stops, seen = [each.name for each in player.app.frame().controls if each.tab_stop], []
        for _ in stops:
            before = set(player.app.frame().items)
            player.keys("tab")
            assert set(player.app.frame().items) - before
            seen.append(player.app.input.focused)
        assert sorted(seen) == sorted(set(stops))


def test_settings_take_effect_and_are_remembered(start):
    player = start("3")
    player.click("Menu", "tab Settings", "tab Light", "No pressure", "Reduced motion", "Larger text", "Mute")
    player.close()
    player = start()
    player.keys("1 3")
    assert not player.scene.animating
    assert "to go" not in player.words and "0:00" not in player.words
    assert player.app.frame().theme.name == "Light" and player.app.scale > 1 and player.app.settings.muted
