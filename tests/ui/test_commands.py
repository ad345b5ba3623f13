"""Every command of every screen, and every setting, has its effect: by each of its keys, and by its button."""

from types import SimpleNamespace

import pytest

from tests.driver import moves

IN_EIGHT = moves("AB BC AB CB AC BA BC AC")


def at(position, **more):
    return lambda player: (
        player.position == position and all(getattr(player, name) == value for name, value in more.items())
    )


def on(screen, *words):
    return lambda player: player.screen == screen and all(each in player.words for each in words)


def says(*words):
    return lambda player: all(each in player.words for each in words)


def asks_for(request):
    return lambda player: player.requests() == [request]


def then(keys, effect):
    def check(player):
        player.keys(keys)
        return effect(player)

    return check


def has(control):
    return lambda player: control in player.controls


def lacks(control):
    return lambda player: control not in player.controls


def puzzle(start, goal, rules="classic", pegs=3):
    return lambda player: player.puzzle == ((rules, pegs), start, goal)


EVERYWHERE = {
    "menu": on("Menu"),
    "help": on("Help"),
    "mute": lambda player: player.settings.muted and player.notice == "Sound off",
    "copy": lambda player: player.clipboard == "hanoi play 3 --start A --goal C",
    "paste": puzzle("AA", "BB"),
    "full screen": asks_for("ToggleFullScreen"),
    "picture": asks_for("SavePicture"),
}
LIFTING = {
    "aim left": then("enter", lambda player: player.held == [2]),  # The last key named B.
    "aim right": then("enter", lambda player: player.held == [1]),
    "lift or drop": says("Peg B is empty"),
    "peg A": lambda player: player.held == [2],
    "peg B": says("Peg B is empty"),
    "peg C": lambda player: player.held == [1],
}
REPLAYING = {  # three moves into the three rings' seven, and paused
    "pause": says("Pause"),
    "back": at("CBA"),
    "on": at("BBC"),
    "first": at("AAA"),
    "last": at("CCC"),
    "explain": has("tab plan"),
    "escape": on("Play"),
}
SPEEDS = {"faster": says("3 moves a second"), "slower": says("1 move a second")}
STEPPING = {"step into": at("BBC"), "step over": at("BBC"), "step out": at("CCC")}

# How to get there, and what each command then does.
SCREENS = {
    "playing": (
        "a c a b u",
        {
            "hint": says("Move ring 2 to B"),
            "solve": on("Solver"),
            "demo": on("Demo"),
            "undo": at("AAA"),
            "redo": at("CBA"),
            "restart": lambda player: player.position == "AAA" and "Undo brings that game back" in player.words,
            "explain": has("show me"),
            "review": says("would count as helped"),
            "fewer": puzzle("AA", "CC"),
            "more": puzzle("AAAA", "CCCC"),
            "goal": puzzle("AAA", "BBB"),
            **LIFTING,
            **EVERYWHERE,
        },
    ),
    "holding": ("a", {"escape": lambda player: player.held == []}),
    "explaining": ("x", {"show me": says("helped", "Tower of 2 aside to B"), "escape": lacks("tab plan")}),
    "hinted": ("a b h", {"go back": at("AAA"), "hint": at("CAA"), "escape": lacks("link 0")}),
    "circling": (moves("AB BA AB BA AB BA"), {"learn": on("Exercise", "Two rings")}),
    "practising": (
        "a b w right right t",
        {"my game": at("BAA", practising=False), "escape": at("BAA", practising=False)},
    ),
    "won": (
        IN_EIGHT + " n " + IN_EIGHT,
        {"again": at("AAA"), "review": on("Review"), "onward": puzzle("AAAA", "CCCC")},
    ),
    "demo": (
        "w right right right",
        REPLAYING
        | SPEEDS
        | {"take over": at("BBA", practising=True), "demo": on("Play"), "fewer": at("AA"), "more": at("AAAA")},
    ),
    "demo's end": ("w end", {"now you try": at("AAA", screen="Play"), "pause": at("AAA", screen="Demo")}),
    "demo's plan": (
        "w right right right x",
        STEPPING | {"escape": lambda player: player.screen == "Demo" and "tab plan" not in player.controls},
    ),
    "solver": (
        "s right right right",
        REPLAYING | SPEEDS | {"take over": at("BBA", screen="Play"), "demo": at("AAA", screen="Demo")},
    ),
    "review": (
        moves("AC AB CB AC BA BC AC") + " v right right right",
        REPLAYING | {"retry": at("BBA", practising=True), "export": says("Saved as"), "review": on("Play")},
    ),
    "review of slips": (moves("AB BC AB CA AB") + " v v", {"next slip": at("CBA")}),
    "menu": ("p 2", {"play": has("daily"), "settings": has("sound"), "close": on("Play")}),
    "menu's first page": ("p", {"records": says("Your best win"), "path": on("Exercise", "Two rings")}),
    "help": (
        "?",
        {
            "keys": says("+Z"),  # after Ctrl or Cmd
            "close": on("Play"),
            "picture": asks_for("SavePicture"),
            "copy": EVERYWHERE["copy"],
            "paste": puzzle("AA", "BB"),
        },
    ),
    "help's keys": ("? 2", {"rules": says("Never put a larger", "Fewest moves")}),
    "editor": (
        "p <own> b",
        {
            "play": lambda player: (player.screen, player.position) == ("Play", "AAB"),
            "solve": at("AAB", screen="Solver"),
            "peg A": then("c", at("CAB")),
            "peg B": at("ABB"),
            "peg C": at("ACB"),
            "smaller": then("c", at("CAB")),
            "larger": then("c", at("AAC")),
            "switch": at("CCC"),
            "edit goal": lambda player: player.position == "CCC" and "where it must end" in player.words,
            "fewer": puzzle("AA", "CC"),
            "more": puzzle("AABB", "CCCC"),
            "pegs": puzzle("AAB", "DDD", pegs=4),
            "rules": puzzle("AAB", "CCC", "cyclic"),
            "tower": at("BBB"),
            "close": on("Menu"),
            "paste": lambda player: (player.screen, player.puzzle.goal) == ("Setup", "BB"),
        },
    ),
    "editor's goal": (
        "p <own> g",
        {"edit start": at("AAA"), "tower": puzzle("AAA", "AAA"), "scramble": says("where it begins")},
    ),
    "editor's scramble": (
        "p <own> <nearer> <nearer>",
        {
            "farther": lambda player: player.puzzle.best == 6,
            "nearer": lambda player: player.puzzle.best == 4,
            "pattern": says("Make this"),
            "scramble": says("Length: 5 moves"),
        },
    ),
    "exercise": (
        "<trick/first-move>",
        {
            "hint": says("Is a ring in ring 3's way?", "Show me"),
            "skip": says("How many will five take?"),
            "escape": on("Play"),
        },
    ),
    "exercise after misses": (
        "<trick/first-move> h a b enter h b c enter h b c",
        {"taught in": on("Exercise", "Plan it yourself")},
    ),
    "prediction": ("<trick/predict>", {"skip": says("Five rings"), "escape": on("Play")}),
    "exercise's round": ("<trick/first-move> a b", {"next round": at("BBBB")}),
    "three lines": (
        "<write/lines> a c a b",
        {
            "run": then("", says("pretend that each call")),
            "skip": on("Book"),
            "escape": on("Play"),
            "peg B": lambda player: player.words.count("spare") == 5,
        },
    ),
    "yours": (
        "<write/run>",
        {
            "save starter": says("Saved as"),
            "copy": lambda player: "def hanoi" in player.clipboard,
            "paste": says("No moves were found"),
            "skip": on("Book"),
        },
    ),
    "running a base case": (
        "<write/base> a a space",
        {"to the end": then("", lambda player: player.position == "CCC")},
    ),
    "wrong base case": ("<write/base> a b end", {"change": says("n == 2")}),
    "right base case": ("<write/base> a a end", {"follow": says("Which peg will be that call's src?")}),
}
# Other tests are about these: the answers change their ids, and only a bundle has licences.
ELSEWHERE = ("answer ", "licences")


def arrive(start, screen):
    player = start("3", size=(800, 600))
    player.clipboard = "2 --goal B"
    for part in SCREENS[screen][0].split():
        if "/" in part:
            player.open_step(part[1:-1])
        elif part[0] == "<":
            player.click(part[1:-1])
        else:
            player.keys(part)
    player.settle()
    return player


@pytest.mark.parametrize(("screen", "name"), [(screen, name) for screen in SCREENS for name in SCREENS[screen][1]])
def test_a_command_has_its_effect(start, home, screen, name):
    def afresh():
        for path in (home / "data").rglob("*.json"):
            path.unlink()
        return arrive(start, screen)

    player, effect = afresh(), SCREENS[screen][1][name]
    keys = next((command.keys for command in player.commands if command.id == name), ())
    ways = [*keys, *([None] if name in player.controls else [])]
    assert ways
    for key in ways:
        player.close()
        player = afresh()
        player.keys(key) if key else player.click(name)
        assert effect(player), key


def test_no_command_is_left_out(start, home):
    tested = {name for _, effects in SCREENS.values() for name in effects}
    for screen in SCREENS:
        player = arrive(start, screen)
        assert [
            each.id for each in player.commands if each.id not in tested and not each.id.startswith(ELSEWHERE)
        ] == []
        player.close()
        for path in (home / "data").rglob("*.json"):
            path.unlink()


def test_shift_and_tab_goes_backwards_and_the_arrows_go_where_they_point(start):
    player = start("3")
    player.keys("p tab tab tab shift+tab")
    assert player.focused == "play"
    seen = []
    for key in ("right", "right", "left", "down"):
        player.keys(key)
        seen.append(player.focused)
    assert seen[:3] == ["records", "settings", "records"]
    assert player.place(seen[3])[1] > player.place("records")[1]


def test_a_focused_control_is_pressed_by_enter_or_space_and_nudged_by_the_arrows(start):
    player = start("3")

    def focus(name):
        while player.focused != name:
            player.keys("tab")

    focus("hint")
    player.keys("space enter")
    assert player.position == "CAA"
    player.keys("enter", held_down=True)
    assert "link 0" not in player.controls
    player.keys("w space")
    focus("speed")
    player.keys("right right left")
    assert "3 moves a second" in player.words
    assert player.position == "AAA"


@pytest.mark.parametrize(
    ("turns", "flipped", "position"), [(1, False, "CAA"), (-1, True, "CAA"), (-1, False, "AAA"), (0, False, "AAA")]
)
def test_the_wheel_steps_along_the_timeline(start, turns, flipped, position):
    player = start("3")
    player.keys("w space")
    player.point("timeline")
    player.wheel(turns, flipped)
    assert player.position == position


def test_the_speed_and_the_panels_edge_can_be_dragged(start):
    player = start("3")
    player.keys("w x")
    slider, width = player.controls["speed"].box, player.toy.box.w
    player.drag("speed", (slider.x, slider.cy))
    x, y = player.place("panel edge")
    player.drag((x, y), (x - 100, y))
    assert "0.25 of a move a second" in player.words
    assert player.toy.box.w == pytest.approx(width - 100, abs=2)


def test_records_turns_its_pages_by_its_buttons_and_by_the_wheel(start):
    player = start("1", size=(800, 600))
    for _ in range(10):
        player.keys("+ a b")
    player.click("menu", "records", "unfinished", "later")
    assert "2 of 2" in player.words
    assert "Tower of 2 " in player.words
    assert "Tower of 11" not in player.words
    player.point("unfinished 0")
    player.wheel(1)
    assert "1 of 2" in player.words
    assert "Tower of 11" in player.words


def hint_is_tall(player):
    player.keys("esc")
    return next(each.box.h for each in player.frame().texts if each.text == "Hint") > 13


@pytest.mark.parametrize(
    ("switch", "at_first", "is_on"),
    [
        ("clock", False, then("esc", says("fewest 7 · 0:00"))),
        ("large text", False, hint_is_tall),
        ("reduced motion", False, then("esc +", lambda player: player.places[4].height == 0)),
    ],
)
@pytest.mark.parametrize("clicks", [0, 1, 2])
def test_a_switch_shows_what_is_so_and_is_remembered(start, switch, at_first, is_on, clicks):
    player = start("3")
    player.click("menu", "settings", *[switch] * clicks)
    row = player.controls[switch].box
    shown = next(
        each.text for each in player.frame().texts if each.text in ("On", "Off") and row.holds(each.box.centre)
    )
    player.close()
    assert (shown == "On") == is_on(start()) == (at_first != (clicks == 1))


def test_the_theme_and_full_screen_are_settings(start):
    player = start("3")
    player.click("menu", "settings", "dark", "full screen")
    assert player.requests() == ["ToggleFullScreen"]
    player.close()
    assert sum(start().picture().get_at((640, 120))[:3]) < 200


@pytest.mark.parametrize("way_in", ["daily", "trick/by-hand"])
def test_a_set_puzzle_keeps_its_rings_and_its_goal(start, way_in):
    player = start("4")
    player.click("menu", "daily") if way_in == "daily" else player.open_step(way_in)
    before = player.puzzle
    for key in "+-g":
        player.keys(key)
        assert player.puzzle == before


@pytest.mark.parametrize(("system", "undo"), [("darwin", "Cmd+Z"), ("win32", "Ctrl+Z"), ("linux", "Ctrl+Z")])
def test_help_names_the_keys_as_that_systems_keyboard_does(start, monkeypatch, system, undo):
    monkeypatch.setattr("hanoi.ui.kit.keys.sys", SimpleNamespace(platform=system))
    player = start("3")
    player.keys("? 2")
    assert undo in player.words
