"""The window as a screen reader gets it. A listener knows only the announcements and the controls' names."""

import re
from datetime import date
from itertools import pairwise

import pytest

from hanoi.core.spec import read_puzzle_line
from hanoi.storage.puzzles import book
from hanoi.ui.app.announcer import Announcer
from hanoi.ui.app.events import READER_ACTS, READER_LISTENS
from hanoi.ui.board.stand import label_box
from hanoi.ui.kit.outline import outline_of
from tests.by_ear import Listener
from tests.driver import Driver


@pytest.fixture
def listen(start):
    return lambda line="3", **options: Listener(start(line, **options))


def places_in(words, pattern):
    """Return the peg of each ring, smallest first, from words such as "Peg A: 1, 2"."""
    found = {}
    for match in re.finditer(pattern, words):
        rings = [int(number) for number in re.findall(r"\d+", match["rings"])]
        found |= dict.fromkeys(range(rings[0], rings[1] + 1) if "to" in match["rings"] else rings, match["peg"])
    return "".join(found[ring] for ring in sorted(found))


def position_in(words):
    return places_in(words, r"Peg (?P<peg>\w): (?P<rings>\d+ to \d+|[\d, ]+)")


def goal_in(words):
    goal = re.search(r"Goal: (.*?)\.", words)[1]
    if goal.startswith("all on"):
        return goal[-1] * len(position_in(words))
    return places_in(goal, r"(?P<rings>\d+ to \d+|[\d, ]+) on (?P<peg>\w)")


def third(one, other):
    return (set("ABC") - {one, other}).pop()


def gathering(position, peg):
    """Return the moves that bring every ring to a peg, by the textbook's recursion."""
    if not position:
        return []
    *smaller, source = position
    if source == peg:
        return gathering(smaller, peg)
    spare = third(source, peg)
    return [*gathering(smaller, spare), source + peg, *gathering(spare * len(smaller), peg)]


def play(player, moves):
    return player.keys(" ".join("".join(moves).lower()))


def test_it_begins_with_the_position_the_goal_and_how_to_move(listen):
    greeting = listen().greeting
    assert greeting.startswith("Peg A: 1, 2, 3. Peg B: empty. Peg C: empty. Goal: all on C.")
    assert "press its peg's letter" in greeting
    assert "Ring 1 is the smallest, and a peg is read from the top." in greeting


def test_each_peg_is_a_control_that_says_its_rings_and_what_belongs_there(listen):
    player = listen("--start 3,1/2/ --goal /3/2,1")
    assert [(peg.name, *peg.tip) for peg in player.outline if peg.role == "place"] == [
        ("Peg A: 1, 3", "Goal: empty", "A"),
        ("Peg B: 2", "Goal: 3", "B"),
        ("Peg C: empty", "Goal: 1, 2", "C"),
    ]
    assert [player.press("Peg A"), player.press("Peg C")] == ["Holding ring 1.", "Ring 1 to C."]


def test_what_happens_is_said_once(listen):
    player = listen()
    assert [player.keys(key) for key in "acacaa"] == [
        "Holding ring 1.",
        "Ring 1 to C.",
        "Holding ring 2.",
        "Put back. Ring 2 can't go on ring 1: it is larger.",
        "Holding ring 2.",
        "Put back.",
    ]
    assert player.listen(30) == ""
    assert player.keys("h") == "Ring 3 needs C. So rings 1 to 2 must wait on B. Move ring 2 to B."
    assert player.keys("i") == "Peg A: 2, 3. Peg B: empty. Peg C: 1."
    assert player.keys("shift+i").startswith("Peg A: 2, 3. Peg B: empty. Peg C: 1. Goal: all on C.")


def test_undo_and_pause_do_not_sound_like_a_move_or_like_nothing(listen):
    player = listen()
    player.keys("a c")
    assert player.keys("u").startswith("Undo. Ring 1 to A.")
    player.driver.keys("w")
    player.driver.shown()
    assert player.keys("space").endswith("Pause.")


def test_the_one_way_rule_is_said_once_with_its_direction(listen):
    greeting = listen("3 --rules cyclic").greeting
    assert "The way round is A, B, C, A." in greeting
    assert greeting.count("only to the next peg") == 1


def test_enter_is_not_offered_while_it_would_press_another_button(listen):
    player = listen("1")
    player.driver.keys("a c")
    player.driver.settle()
    player.driver.shown()
    player.tab_to("Undo")
    assert "Press Enter" not in player.listen(20)


def test_a_chosen_tab_and_its_list_are_announced_and_the_arrows_go_through_the_list(listen):
    player = listen()
    player.keys("?")
    player.tab_to("Keys")
    player.listen()
    assert player.keys("enter") == "Chosen. Tab leads to a list."
    first, second, *_ = player.names("item")
    player.tab_to(first)
    player.keys("down")
    assert player.focus == second


def test_the_same_refusal_twice_is_said_twice(listen):
    player = listen()
    assert [player.keys("b"), player.keys("b")] == ["Peg B is empty: there is no ring to move."] * 2


def test_a_hint_too_long_for_the_window_is_heard_whole(listen):
    player = listen("7", size=(640, 480))
    heard = player.keys("h")
    assert "…" in player.driver.words
    assert all(f"1 to {last}" in heard for last in range(2, 7))


def test_it_speaks_the_windows_language(listen):
    player = listen(language="de")
    assert player.keys("a c") == "Scheibe 1 in der Hand. Scheibe 1 nach C."


def test_a_button_has_its_state_and_its_key_and_a_reader_moves_the_keyboards_focus(listen):
    player = listen()
    assert player.find("Undo").click is None
    assert player.find("Hint").tip[1] == "H"
    assert player.find("Explain").on is False
    player.driver.post(READER_ACTS, action="FOCUS", control=player.find("Explain").id)
    assert player.focus == "Explain"
    player.keys("enter")
    assert player.find("Explain").on is True


@pytest.mark.parametrize("keys", ["s", "w", "w + + + + + + + +"])
def test_a_playback_never_talks_faster_than_it_can_be_heard(listen, keys):
    player = listen("4")
    player.keys("k")
    player.driver.keys(keys)
    player.listen(90)
    assert player.driver.position == "CCCC"
    for (then, words), (now, _) in pairwise(player.log):
        assert now - then >= len(words) / 15
    if keys == "s":
        heard = re.findall(r"Ring \d to (\w)\.", " ".join(words for _, words in player.log))
        assert heard == [move[1] for move in gathering("AAAA", "C")]


def test_a_playback_is_not_slowed_but_offers_the_key_once_and_its_words_do_not_pile_up(listen):
    player = listen("4")
    player.driver.keys("s")
    player.listen(12)
    assert player.driver.position == "CCCC"
    assert sum(len(words) for _, words in player.log[2:]) < 15 * 20
    assert ["K makes it wait" in words for _, words in player.log[2:4]] == [True, False]


def test_the_key_that_makes_a_playback_wait_says_so_and_undoes_itself(listen):
    player = listen()
    assert player.keys("k") == "A playback now waits for speech. K undoes that."
    player.driver.keys("w")
    assert "K makes it wait" not in player.listen(1)
    assert "no longer waits" in player.keys("k")


def with_keys(player):
    for keys in ("tab tab tab", "enter", "s", "", "", "x tab tab tab down", "? 2", "esc esc p", "enter", "a b tab"):
        player.keys(keys)
        yield player.wait(0.7)
    player.open_step("trick/plan")
    for peg in "ABC":
        yield player.keys("4")
        yield player.click(label_box(player.toy, peg).centre)


def test_a_connection_alone_changes_nothing_that_can_be_seen(tmp_path):
    def seen(is_connected):
        player = Driver(tmp_path / str(is_connected), "3", size=(640, 480))
        player.post(READER_LISTENS, listening=is_connected)
        looks = [(player.words, player.focused, player.title, player.shows_hand) for _ in with_keys(player)]
        player.close()
        return looks

    assert seen(True) == seen(False)


def test_a_list_is_offered_to_one_who_has_not_yet_shown_that_they_listen(start):
    player = Listener(start("3"), presses_i=False)
    assert "Press I, and Tab then leads to a list." in player.keys("? 2")
    player.press("Keys")
    player.tab_to(player.names("item")[0])


def test_a_ring_that_gets_its_tick_is_said_to_be_in_place(listen):
    player = listen("--start 2,1// --goal /2/1")
    assert "Drag" not in player.greeting
    assert [player.keys(keys).endswith("It is in place.") for keys in ("a b", "b c")] == [False, True]


def test_a_chapter_says_its_idea_and_a_card_its_puzzle(listen):
    player = listen()
    player.keys("p")
    player.press("The book: Chapters")
    chapter = book()[19].chapter
    assert f"{chapter.name}. {chapter.idea}" in player.press(chapter.name)
    assert f"{book()[19].puzzle.rings} rings, 4 pegs" in player.find("Puzzle 20").name


def test_the_calendar_says_its_days_and_months_and_keeps_the_focus_at_the_first(listen):
    player = listen(today=date(2027, 1, 5))
    player.driver.click("menu", "calendar")
    assert {"Today, 5 January", "Monday, 4 January"} <= set(player.names("button"))
    player.tab_to("Earlier month")
    assert player.keys("enter enter") == "December 2026."
    assert player.focus == "Earlier month"


def test_plan_and_code_are_lists_and_the_pictures_are_a_sentence(listen):
    player = listen()
    player.driver.keys("w space right x")
    player.listen()
    assert any(row.startswith("Level 1") for row in player.names("item"))
    player.press("Code")
    assert "def hanoi(n, src, dest, spare):" in player.names("item")
    assert sum(row.startswith("Now: ") for row in player.names("item")) == 1
    for tab, start in {"Tree": "A tree of the calls", "Map": "A map of all positions"}.items():
        player.press(tab)
        assert any(words.startswith(start) for words in player.names("text"))


def test_a_review_is_a_list_of_its_slips(listen):
    player = listen()
    play(player, ["AC", "AB", "CA", "AB", *gathering("BBA", "C")])
    player.keys("v")
    assert player.names("item") == ["Slip at move 3: 1 move lost"]
    assert "Best was ring 1 to B" in player.keys("home") + player.press("Slip")


def answer(player, heard, needs):
    """Do what a learner with the idea does on hearing this, and return what is heard next.

    `needs` is all that they remember: the peg that each ring was last said to need.
    """
    pegs = " ".join(player.names("place"))
    position = position_in(pegs)
    goal = next(peg.name[4] for peg in player.outline if peg.role == "place" and peg.tip[0] == "Goal")
    ring = len(position.rstrip(goal))
    if "Press Enter" in heard:
        return player.keys("enter")
    if "How many will five take?" in heard:
        player.tab_to("31")
        return player.keys("enter") + player.listen(20)
    if "Which ring must be" in heard:
        return player.keys(str(ring))
    needs.update((int(ring), peg) for ring, peg in re.findall(r"Ring (\d) (?:needs|must get to) (\w)", heard))
    if asked := re.search(r"Ring (\d) must get to (\w)\. So where", heard):
        return player.keys(third(position[int(asked[1]) - 1], asked[2]).lower())
    if asked := re.search(r"Ring (\d) has to move", heard):
        ring = int(asked[1])
        needed = goal
        for larger in range(len(position), ring, -1):  # A ring that is not where it is needed sends the rest aside.
            needed = needed if position[larger - 1] == needed else third(position[larger - 1], needed)
        return player.keys(third(position[ring - 1], needed).lower())
    if "Make only the first move" in heard:
        return play(player, gathering(position, goal)[:1])
    if asked := re.search(r"Ring (\d) needs (\w)(\. Carry|, the goal)", heard):
        return play(player, [position[0] + third(position[int(asked[1]) - 1], asked[2])])
    if asked := re.search(r"The tower of (\d) is waiting|Drag ring (\d) across", heard):
        ring = int(asked[2] or int(asked[1]) + 1)
        return play(player, [position[ring - 1] + needs[ring]])
    if asked := re.search(r"Ring (\d) is (on \w\. Make|home)", heard):
        return play(player, [position[0] + position[int(asked[1]) - 1]])
    return play(player, gathering(position, goal))


def test_the_first_chapter_is_finished_by_ear(listen):
    player = listen()
    player.keys("p")
    heard, needs = player.keys("enter"), {}
    for _ in range(80):
        if "You can now move a tower of any size" not in heard:
            heard = answer(player, heard, needs)
    assert player.driver.passed >= {step.id for step in player.driver.path[:9]}


@pytest.mark.parametrize(
    "way", [["The book: Chapters", "Puzzle 4"], ["The book: Chapters", "Elbow room", "Puzzle 20"], ["Today's"]]
)
def test_a_puzzle_of_the_book_and_the_daily_are_won_by_ear(listen, way):
    player = listen()
    player.keys("p")
    for name in way:
        player.tab_to(name)
        heard = player.keys("enter")
    pegs = int((re.search(r"There are (\d) pegs", heard) or [0, 3])[1])
    puzzle = read_puzzle_line(f"1 --pegs {pegs}").puzzle()._replace(start=position_in(heard), goal=goal_in(heard))
    assert f"Par is {puzzle.best} moves." in heard
    solution = puzzle.solution()
    moves = [solution.move(number) for number in range(puzzle.best)]
    assert "Par, at the first try. 3 stars." in play(player, [move.source + move.dest for move in moves])


def test_enter_does_as_it_is_announced_to_even_after_a_game_played_by_tab_and_enter(listen):
    player = listen("1")
    for peg in ("Peg A", "Peg C"):
        player.tab_to(peg)
        heard = player.keys("enter")
    assert heard.endswith("Press Enter for “Learn the trick”.")
    assert player.keys("enter").startswith("Peg A: 1, 2. Peg B: empty. Peg C: empty. Goal: all on C.")


def test_a_setting_is_changed_by_ear(listen):
    player = listen()
    player.keys("p")
    for name in ("Settings", "Larger text"):
        player.tab_to(name)
        player.keys("enter")
    assert (player.focus, player.find("Larger text").on) == ("Larger text", True)
    assert player.driver.settings.large_text


def test_the_focus_enters_the_settings_at_the_chosen_language(listen):
    player = listen(language="de")
    player.keys("p 3")
    assert player.focus == "Deutsch"


def test_a_page_with_nothing_to_press_is_read_out(listen):
    assert "Move one ring at a time, from the top of a peg." in listen().keys("?")


def test_with_no_reader_nothing_is_gathered(start):
    driver = start("3")
    driver.keys("a c h x")
    assert driver.frame().readings == []
    assert not driver.context.heard
    assert not any(control.role == "place" for control in outline_of(driver.frame()))


def test_the_position_has_the_ring_in_hand_and_a_page_is_read_in_its_place(listen):
    player = listen()
    player.keys("a")
    assert player.keys("i") == "Peg A: 1, 2, 3. Peg B: empty. Peg C: empty. Holding ring 1."
    player.keys("esc ?")
    assert player.keys("i").count("How to play") == 1


@pytest.mark.parametrize(
    ("line", "said"), [("7", "1 to 7"), ("5", "1, 2, 3, 4, 5"), ("--start 7,5,4,3,2,1/6/", "1, 2, 3, 4, 5, 7")]
)
def test_only_a_long_unbroken_stack_is_said_as_a_range(listen, line, said):
    assert listen(line).greeting.startswith(f"Peg A: {said}.")


def test_a_review_that_opens_says_its_position_once(listen):
    player = listen()
    play(player, ["AB", *gathering("BAA", "C")])
    assert player.keys("v").count("Peg A:") == 1


def test_chinese_is_given_longer_to_be_said():
    def is_still_being_said(words):
        announcer = Announcer()
        announcer._waiting = [words]
        announcer.take(0, is_enter_taken=False)
        return announcer.is_speaking(1.5)

    assert [is_still_being_said(words) for words in ("abcdefghij", "一二三四五六七八九十")] == [False, True]


def test_a_playback_says_why_before_the_move_and_offers_its_key_on_each_visit(listen):
    player = listen()
    for _ in range(2):
        player.driver.keys("w")
        assert "K makes it wait" in player.listen(1)
        player.keys("esc")
    player.keys("k")
    player.driver.keys("w")
    heard = player.listen(40)
    assert "Ring 3 is free. It goes across to C. Ring 3 to C." in heard
    assert heard.count("Press Enter") == 1


def test_a_key_that_says_nothing_does_not_cut_speech_short(listen):
    player = listen()
    player.driver.keys("shift+i")
    player.driver.shown()
    player.driver.app.announcement()
    player.driver.keys("z")
    player.driver.shown()
    assert player.driver.app.desktop.announcer.is_speaking(player.driver.context.clock.now + 1)


def test_a_lift_does_not_repeat_the_line_that_a_remark_had_covered(listen):
    player = listen()
    player.keys("b")
    assert player.keys("a") == "Holding ring 1."


def test_a_ring_is_not_said_to_be_in_place_when_it_is_lifted_or_put_back(listen):
    assert listen("--start 2//1 --goal /2/1").keys("c c") == "Holding ring 1. Put back."


def test_a_refusal_says_its_reason_and_not_a_notice_that_still_shows(listen):
    player = listen()
    player.driver.keys("m b")
    assert player.listen() == "Peg B is empty: there is no ring to move."
