"""What a player does, timed on the real window of the source or of the bundle (Linux)."""

import compileall
import shutil
import sys
from collections import defaultdict
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta
from itertools import permutations, starmap
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from tests.profiles import ten_years
from tools.benchmark.screen import Program, virtual_screen
from tools.benchmark.solver import reshuffled_games, varied_games
from toros_qt.engine import daily_secret
from toros_qt.engine.bot import Bot, Level
from toros_qt.engine.codes import random_code, score
from toros_qt.engine.deduction import possible_codes
from toros_qt.engine.round import Mode, Round
from toros_qt.engine.rules import PRESETS, Rules
from toros_qt.storage.store import Store

# A bare window that also imports the classes that any board needs: PySide makes each on demand.
FLOOR = """
from PySide6.QtCore import QAbstractTableModel, QEvent, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QColor, QFont, QIcon, QKeyEvent, QKeySequence, QPainter
from PySide6.QtGui import QPalette, QPixmap
from PySide6.QtWidgets import QApplication, QBoxLayout, QGridLayout, QLabel, QLineEdit
from PySide6.QtWidgets import QMainWindow, QPushButton, QScrollArea, QTabBar, QTableWidget
app = QApplication([])
window = QMainWindow()
window.setCentralWidget(QTableWidget(10, 3))
window.resize(960, 640)
window.show()
app.exec()
"""
LAUNCHES, START_UP_TARGET = 21, 1.25
# Parts of the window at its first size, as x, y, width and height.
TITLE, BOT_COUNT, NOTICE = (60, 55, 600, 30), (325, 102, 250, 16), (14, 54, 300, 18)
BOX, NOTES, DUEL_KEYPAD = (630, 103, 100, 24), (560, 320, 370, 20), (650, 250, 200, 25)
BODY, LIST = (230, 105, 500, 80), (30, 430, 700, 170)
CLUES, PRACTICE_BOX, LEFT_CARD = (60, 175, 200, 60), (630, 148, 100, 24), (30, 110, 400, 120)
TO_ANOTHER_PROBLEM, TO_THE_LEVELS = ["Tab"] * 6, ["Tab"] * 10
IN_THE_MENU = {"new challenge": 2, "open a challenge": 3, "shortcuts": 9, "About": 10}
ANALYSIS_COUNT, VERDICT = (540, 118, 200, 24), (250, 62, 200, 20)
LARGEST = Rules(length=5, repeats=True)
PAGES = ("Practice", "Duel", "Past rounds", "Statistics", "Guide")


def spread(seconds):
    ms = [1000 * each for each in seconds]
    usual, high = median(ms), quantiles(ms, n=20, method="inclusive")[-1]
    return f"median {usual:.0f} ms, 95% within {high:.0f} ms, most {max(ms):.0f} ms"


class Bench:
    def __init__(self, display, command, scratch):
        self.display, self.command, self.scratch = display, command, scratch
        self.profiles = {"empty": scratch / "empty", "ten years": scratch / "long"}
        Store(self.profiles["empty"], print).close()
        ten_years(self.profiles["ten years"], date.today())

    @contextmanager
    def game(self, profile):
        with TemporaryDirectory(dir=self.scratch) as folder:
            if profile:
                shutil.copytree(profile, Path(folder, "toros-y-vacas"))
            with Program(self.display, *self.command, XDG_DATA_HOME=folder) as game:
                yield game

    def start_up(self):
        times = {name: [] for name in ("floor", "first run", *self.profiles)}
        for _ in range(LAUNCHES):
            for name, taken in times.items():
                floor = name == "floor" and Program(self.display, sys.executable, "-c", FLOOR)
                with floor or self.game(self.profiles.get(name)) as program:
                    taken.append(program.start_up)
        for name, base, limit in (
            ("first run", "floor", START_UP_TARGET),
            ("empty", "floor", START_UP_TARGET),
            ("ten years", "empty", 1.1),
        ):
            ratio = median(ours / its for ours, its in zip(times[name], times[base], strict=True))
            ours, its = median(times[name]) * 1000, median(times[base]) * 1000
            yield (
                f"Start-up, {name}",
                f"{ratio:.2f} × {base} ({ours:.0f} ms, {its:.0f} ms)",
                f"{limit} ×",
            )

    def playing(self, name):
        keys, notes, guesses, wins = [], [], [], []
        secret = daily_secret(date.today())
        misses = [secret[::-1], *(secret[n:] + secret[:n] for n in (1, 2, 3))]
        for _ in range(5):
            with self.game(self.profiles[name]) as game:
                for row, code in enumerate((*misses, secret)):
                    sleep(0.5)  # a very quick thinker
                    notes.append(game.time(NOTES, "alt+5"))
                    notes += (game.time(NOTES, key) for key in ("ctrl+z", "ctrl+shift+z"))
                    keys += (game.time(BOX, digit) for digit in code)
                    reply = (260, 150 + 48 * row, 60, 10)
                    (wins if code == secret else guesses).append(game.time(reply, "Return"))
                sleep(2)
                before = game.cpu_seconds()
                sleep(1)
                idle, mib = game.cpu_seconds() - before, game.peak_mib()
        for job, taken in (("A key", keys), ("A note or its undoing", notes), ("A guess", guesses)):
            yield f"{job}, {name}", spread(taken), "16 ms"
        yield f"The winning guess, {name}", spread(wins), "16 ms"
        yield f"Most memory, {name}", f"{mib:.0f} MiB", "85 MiB"
        yield f"Processor in an idle second, {name}", f"{idle * 1000:.1f} ms", "none"

    def pages(self, name):
        times = defaultdict(list)
        for _ in range(5):
            with self.game(self.profiles[name]) as game:
                for number, page in enumerate(PAGES, 2):
                    times[page].append(game.time(TITLE, f"ctrl+{number}"))
                times["slowest chapter"].append(max(game.time(BODY, "Down") for _ in range(8)))
                times["Preferences"].append(game.time(TITLE, "ctrl+comma"))
                game.press("Tab", "Right")
                times["another theme"].append(game.time(TITLE, "Right"))
                game.press("ctrl+5")
                for page in ("practice statistics", "duel statistics"):
                    times[page].append(game.time(BODY, "Right"))
                game.press("ctrl+3")
                times["duel set-up"].append(game.time(TITLE, "Return"))
                game.press("ctrl+3", "Tab")
                times["match set-up"].append(game.time(TITLE, "Return"))
                game.press("a", "Return", "b", "Return", *"5071", "Return", *"7142")
                times["match"].append(game.time(TITLE, "Return"))
                times["Problems"].append(game.time(TITLE, "ctrl+7"))
                sleep(1)
                game.press(*TO_THE_LEVELS, "Right", "Right", "Right")
                times["My mistakes"].append(game.time(LEFT_CARD, "Right"))
                game.press("ctrl+2", *["Tab"] * 8, "Return", *["Down"] * 8)
                times["custom rules"].append(game.time(TITLE, "Return"))
                for page, item in IN_THE_MENU.items():
                    self._open_menu(game, item)
                    times[page].append(game.time(TITLE, "Return"))
                mib = game.peak_mib()
        yield f"Most memory after all pages, {name}", f"{mib:.0f} MiB", ""
        each = ", ".join(f"{page} {median(taken) * 1000:.0f}" for page, taken in times.items())
        yield f"Pages on first visit, {name}", f"{each} ms", "100 ms"

    def problems(self):
        times, stall = [], 0
        for _ in range(2):
            with self.game(None) as game:
                game.press("ctrl+7")
                for level in ("Easy", "Medium", "Hard", "Expert"):
                    sleep(1)
                    game.longest_stall = 0
                    for _ in range(4):
                        sleep(1)  # nobody solves one faster
                        game.press(*TO_ANOTHER_PROBLEM)
                        times.append(game.time(CLUES, "Return"))
                    stall = max(stall, game.longest_stall)
                    if level != "Expert":
                        game.press(*TO_THE_LEVELS, "Right", "ctrl+7")
        yield f"The next problem, {len(times)} at all levels", spread(times), "0.2 s"
        yield "Longest stall among problems", f"{stall * 1000:.0f} ms", "50 ms"

    def analysis(self):
        openings, edits = [], []
        for _ in range(5):
            with self.game(self.profiles["ten years"]) as game:
                openings.append(game.time(TITLE, "ctrl+8"))
                for row in ("012302", "234502", "456702", "618910"):
                    sleep(1)
                    game.press(*row)
                    edits.append(game.time(ANALYSIS_COUNT, "Return"))
        yield "Opening the analysis board", spread(openings), "100 ms"
        yield "The count after an edit of it", spread(edits), "16 ms"

    def long_history(self):
        file = self.scratch / "rounds.json"
        with self.game(self.profiles["ten years"]) as game:
            game.press("ctrl+4", *["Tab"] * 3)
            scrolls = [
                game.time(LIST, key) for key in ["Next"] * 60 + ["ctrl+End"] + ["Prior"] * 60
            ]
            yield "A page of history, ten years", spread(scrolls), "smooth"
            game.press("shift+Tab")
            filters = [game.time(LIST, "Down") for _ in range(2)]
            game.press("shift+Tab")
            filters += (game.time(LIST, "Down") for _ in range(3))
            yield "Filtering it", spread(filters), "100 ms"
            yield "Export, ten years", self._transfer(game, 4, file), "3 s"
        for name, profile in self.profiles.items():
            with self.game(profile) as game:
                yield f"Import of ten years into {name}", self._transfer(game, 5, file), "3 s"

    def foreign_file(self):
        file = self.scratch / "foreign.json"
        file.write_bytes(b'{"format": "toros-y-vacas", "rounds": [' + b"[]," * 63_000_000)
        with self.game(None) as game:
            self._choose_file(game, 5, file)
            taken = game.time_to_rest(NOTICE, "Return")
            yield "Refusing 189 MB", f"{taken:.2f} s, {game.peak_mib():.0f} MiB", "1 s, 300 MiB"

    def duels(self):
        moves, stall = [], 0
        for _ in range(5):
            with self.game(None) as game:
                game.press("ctrl+3", "Return", "shift+Tab", "shift+Tab", "Right", *"5071", "Return")
                game.longest_stall, keypad = 0, None
                for code in ("0123", "4567", "8901"):
                    game.press(*code)
                    keypad = keypad or game.pixels(DUEL_KEYPAD)
                    if game.pixels(DUEL_KEYPAD) == keypad:  # or a lucky guess has ended it
                        moves.append(game.time(BOT_COUNT, "Return"))
                stall = max(stall, game.longest_stall)
        yield f"The perfect bot's move, {len(moves)} moves", spread(moves), "0.3 s"
        yield "Longest stall in a duel", f"{stall * 1000:.0f} ms", "50 ms"

    def other_rules(self, name, rules):
        rng, guesses, moves = Random(name), [], []
        for number in range(2):
            secret, target = random_code(rng, rules), random_code(rng, rules)
            practice = Round("practice", Mode.PRACTICE, secret, rules=rules)
            duel = practice._replace(id="duel", mode=Mode.DUEL, bot=Bot(Level.PERFECT, target))
            with closing(Store(self.scratch / f"{name} {number}", print)) as store:
                store.merge([practice, duel])
            history = []
            while len(history) < 3:
                guess = rng.choice(
                    [c for c in possible_codes(history, rules) if c != secret] or [None]
                )
                if guess is None:
                    break
                history.append((guess, score(secret, guess, rules)))
            with self.game(store.folder) as game:
                for page, area, times in (
                    ("ctrl+2", PRACTICE_BOX, guesses),
                    ("ctrl+3", BOT_COUNT, moves),
                ):
                    game.press(page)
                    for guess, _reply in history:
                        sleep(0.5)
                        game.press(*guess)
                        times.append(game.time(area, "Return"))
        yield f"A guess, {name}", spread(guesses), "16 ms"
        yield f"The perfect bot's move, {name}", spread(moves), "0.5 s; 1 s for the largest"

    def reviews(self, name, games, target):
        profile, opened, complete, stall = self.scratch / name, [], [], 0
        with closing(Store(profile, print)) as store:
            for number, (secret, guesses) in enumerate(games):
                round_ = Round(str(number), Mode.PRACTICE, secret)
                for guess in guesses:
                    round_ = round_.after_guess(
                        guess, datetime.now().astimezone() - timedelta(number)
                    )
                store.save(round_ if round_.finished else round_.after_giving_up(round_.begun))
        with self.game(profile) as game:
            for number in range(len(games)):
                game.press("ctrl+4", *(["Down"] if number else [*["Tab"] * 3, "Up"]))
                # The result card starts the review, which may be done before its page shows.
                blank, started = game.pixels(VERDICT), perf_counter()
                game.press("Return")
                opened.append(game.time(BODY, "ctrl+r"))
                game.longest_stall = 0
                game.time(VERDICT, before=blank)
                complete.append(perf_counter() - started)
                stall = max(stall, game.longest_stall)
        yield f"The review appears, {len(games)} {name}", spread(opened), "100 ms"
        yield f"The review is complete from cold, {len(games)} {name}", spread(complete), target
        yield f"Longest stall while reviewing {name}", f"{stall * 1000:.0f} ms", "50 ms"

    def second_tries(self):
        times = []
        for _ in range(5):
            with self.game(None) as game:
                for code in (*list(permutations("1234"))[:4], daily_secret(date.today())):
                    game.press(*code, "Return")
                game.press("ctrl+r")
                sleep(2)
                game.press("shift+Tab")
                times.append(game.time(TITLE, "Return"))
        yield "Opening the second tries", spread(times), "100 ms"

    def _open_menu(self, game, item):
        game.send("F10")
        game.new_window()
        game.press(*["Down"] * item)

    def _choose_file(self, game, menu_item, file):
        self._open_menu(game, menu_item)
        game.send("Return")
        game.focus_new_window()
        game.settle()
        game.press("ctrl+a", *str(file))

    def _transfer(self, game, menu_item, file):
        self._choose_file(game, menu_item, file)
        game.longest_stall = 0
        taken = game.time(NOTICE, "Return") + game.time(NOTICE)  # "One moment", then the report
        return f"{taken:.2f} s, longest stall {game.longest_stall * 1000:.0f} ms"


def run_source(parts=()):
    """Times a copy with bytecode, as pip installs it. A checkout may compile at every start."""
    with TemporaryDirectory() as copy:
        for package in ("toros_qt", "toros_qt_resources"):
            shutil.copytree(Path(__file__).parents[2] / package, Path(copy, package))
        compileall.compile_dir(copy, quiet=1)
        script = Path(copy, "toros")
        script.write_text("from toros_qt.__main__ import main; main()")
        yield from run([sys.executable, script], parts)


def run(command, parts=()):
    """Rows of job, measurement and target. The data is in memory: the disk's own sync is aside."""
    with virtual_screen() as display, TemporaryDirectory(dir="/dev/shm") as scratch:
        bench = Bench(display, command, Path(scratch))
        jobs = {
            "start": [bench.start_up()],
            "playing": map(bench.playing, bench.profiles),
            "pages": map(bench.pages, bench.profiles),
            "problems": [bench.problems(), bench.second_tries()],
            "analysis": [bench.analysis()],
            "history": [bench.long_history(), bench.foreign_file()],
            "duels": [bench.duels()],
            "rules": starmap(bench.other_rules, (PRESETS | {"largest": LARGEST}).items()),
            "reviews": [
                bench.reviews("varied games", list(varied_games(200, 1996)), "95% within 1 s"),
                bench.reviews("reshuffles", list(reshuffled_games(20, 1996)), "5 s"),
            ],
        }
        for part in parts or jobs:
            for rows in jobs[part]:
                yield from rows
